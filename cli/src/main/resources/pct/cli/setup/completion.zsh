#compdef pct
# Completes pct's commands and options, and otherwise file names.

local table='
@TABLE@
' place=pct word choices
for word in "${(@)words[2,CURRENT-1]}"; do
  [[ $table != *$'\n'"$place $word:"* ]] || place="$place $word"
done
choices=${table#*$'\n'"$place:"}
choices=${choices%%$'\n'*}
if [[ $PREFIX != -* && $choices == -* ]]; then _files; else compadd -- ${=choices}; fi
