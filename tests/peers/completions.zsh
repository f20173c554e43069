# Types lines at an interactive zsh, presses Tab, and looks at what they become.
# usage: FENCES=PROGRAM zsh -f completions.zsh
setopt err_exit extended_glob
zmodload zsh/zpty
home=$(mktemp -d)
trap 'rm -rf $home' EXIT
mkdir $home/functions $home/work
$FENCES completions zsh >$home/functions/_fences
touch $home/work/{boards.txt,puzzle.txt}

# Ctrl-X prints the line between marks, and clears it.
cat >$home/.zshrc <<'END'
fpath=($HOME/functions $fpath)
autoload -U compinit && compinit -u -D
show() { print -r -- "<<$BUFFER>>"; BUFFER= }
zle -N show
bindkey -e && bindkey '^X' show && bindkey -r -p '^X'
cd $HOME/work
PS1='ready '
END
zpty shell env HOME=$home ZDOTDIR=$home TERM=dumb zsh -d -i
zpty -r shell reply '*ready*'

failures=0
while IFS='|' read -r typed expected; do
    zpty -w -n shell "fences $typed"$'\t\C-x'
    zpty -r shell reply '*>>*'
    got=${${${reply##*<<fences }%%>>*}% }
    [[ $got == $expected ]] && continue
    print -r -- "'$typed' became '$got', not '$expected'"
    (( ++failures ))
done <<'END'
dra|draw
boa|boards.txt
--time|--time-limit=
draw --pap|draw --paper=
draw --paper let|draw --paper letter
draw boa|draw boards.txt
draw boards.txt --pap|draw boards.txt --paper=
draw boards.txt puz|draw boards.txt puzzle.txt
--threads 2 count --by-l|--threads 2 count --by-length
boards.txt puz|boards.txt puzzle.txt
boards.txt --sho|boards.txt --show
longest --sho|longest --show
solve --pap|solve --pap
generate 5x5 --grade exp|generate 5x5 --grade expert
judge --per|judge --per-run=
completions fi|completions fish
help gen|help generate
END
zpty -d shell
(( failures == 0 ))
