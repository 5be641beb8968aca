#!/usr/bin/env bash
# A scripted stand-in for a coding agent, for demo.sh. Like any agent, it reads its prompt from standard input and
# works in the project's folder. Its first fix is wrong on purpose; it gets it right once it is shown the failure.
set -eu

prompt=$(cat)
if [[ $prompt == *增加搜索* ]]; then
  echo 'exports.search = (word) => exports.products.filter((name) => name.includes(word));' >>shop.js
  echo '已增加 search()。'
elif [[ $prompt == *'2 + 3 gave 6'* ]]; then
  echo 'exports.add = (a, b) => a + b;' >math.js
  echo '测试显示 2 + 3 得到了 6，已改为加法。'
else
  echo 'exports.add = (a, b) => a * b;' >math.js
  echo '已修复，测试应该能通过。'
fi
