name: Building Zombie Fences
uuid: @UUID@
source: After problem I of the ICPC Pacific Northwest Regional Contest, 2010
# The terms are those of the file LICENSE.
license: permission
rights_owner: The Zombie Fences authors
limits:
  # The time limit is so many times that of the slowest accepted solution.
  time_multiplier: 5
