# press_tab.zsh FOLDER LINE: prints what Tab makes of the line, with that folder's completions.
zmodload zsh/zpty
zpty shell TERM=dumb zsh -f -i
zpty -w shell "fpath=(${(q)1} \$fpath); bindkey -e; autoload compinit; compinit -u -D; echo RE''ADY"
zpty -r shell answer '*READY*'
zpty -w shell "$2"$'\t\C-a'"echo BE''GIN "$'\C-e'" E''ND"
zpty -r shell answer '*BEGIN*END*'
print -r -- ${${answer##*BEGIN}%END*}
