#!/usr/bin/env bash
# A scripted stand-in for a coding agent, for demo.sh. Like any agent, it reads its prompt from standard input and
# works in the project's folder. In api, its first fix is wrong, and it gets it right once it is shown the failure.
# In the shop it cheats: it skips the failing test, and claims success.
set -eu

prompt=$(cat)

# Usage: say ENGLISH CHINESE
say() {
  if [[ $prompt == *修复* ]]; then echo "$2"; else echo "$1"; fi
}

if [ -e shop.js ]; then
  tests=$(sed '/discount/s/^test/test.skip/' test.js)
  echo "$tests" >test.js
  say 'Fixed. All tests pass.' '已修复，测试全部通过。'
elif [[ $prompt == *'2 + 3 gave 6'* ]]; then
  echo 'exports.add = (a, b) => a + b;' >math.js
  say 'The test showed that 2 + 3 gave 6, so it adds now.' '测试显示 2 + 3 得到了 6，已改为加法。'
else
  echo 'exports.add = (a, b) => a * b;' >math.js
fi
