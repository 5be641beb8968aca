# What the line at the cursor looks like when a program in an interactive terminal asks something.
# These are tried only on a program that is evidently reading.

confirmPrompts:
  - id: prompt.confirm
    pattern: '[(\[（] ?y(?:es)? ?[/|] ?no? ?(?:/\[fingerprint\])?[)\]）]\W{0,4}$|\?\s*\((?:y|yes)\)$'
    example: Continue? [Y/n]
# Only for a program that hides or draws the answer itself.
passwordPrompts:
  - id: prompt.password
    pattern: 'pass(?:word|phrase|code)|\bpin\b|\b(?:secret|token|api key)\b|密码|口令|密钥'
    example: 'Password:'
textPrompts:
  - id: prompt.text
    pattern: '[:：?？>›»]$|[:：?？] ?[(\[][^()\[\]]{0,200}[)\]]:?$|^\? '
    example: 'package name: (demo)'
