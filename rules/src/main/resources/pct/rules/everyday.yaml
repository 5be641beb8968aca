# What people also add, fix and update, and is no software. These weigh against the words in software.yaml.

everydayTerms:
  - id: everyday.time-zh
    words: [
      闹钟, 日历, 日程, 行程, 行事历, 提醒我, 提醒, 会议, 开会, 周会, 例会, 早会, 站会, 晨会, 年会, 约会, 聚会, 聚餐,
      饭局, 预约, 面试, 假期, 请假, 年假, 调休, 休假, 放假, 加班, 下班, 上班, 出差, 周末, 下周, 明天, 后天, 明早, 下午,
      上午, 早上, 晚上, 中午, 点半, 生日, 纪念日, 婚礼, 作息, 时间表, 课表, 排班, 团建, 待办]
    example: 把闹钟改成七点半
  - id: everyday.clock
    pattern: '\b\d{1,2}(?::\d\d)? ?[ap]m\b|[二两三四五六七八九十\d]点(?![击赞])|一点[半钟]|周[一二三四五六日]|星期|礼拜'
    example: move it to 3pm
  - id: everyday.writing-zh
    words: [
      作文, 论文, 简历, 履历, 自我介绍, 周报, 日报, 月报, 总结, 述职, 汇报, 演讲, 发言稿, 稿子, 致辞, 祝福, 贺卡, 情书,
      一封, 封信, 邮件, 辞职, 申请书, 申请, 检讨, 合同, 报销, 笔记, 日记, 小说, 故事, 诗, 歌词, 段子, 笑话, 朋友圈,
      小红书, 微博, 公众号, 短信, 这段话, 这句话, 措辞, 语气, 错别字, 语病, 英语, 英文, 日语, 单词, 作业, 考试, 题,
      ppt, 幻灯片, 简报, 海报, 照片, 相册, 自拍, 合照, 视频, 歌单, 播放列表, 首歌, 电影, 书单, 本书, 联系人, 通讯录,
      好友, 微信, 群聊, 备忘录, 签证, 护照, 材料, offer, 话题]
    example: 写一封请假邮件
  - id: everyday.home-zh
    words: [
      家里, 我家, 房间, 客厅, 卧室, 厨房, 厕所, 卫生间, 阳台, 房子, 房租, 房东, 装修, 搬家, 家具, 沙发, 衣柜, 书桌,
      桌子, 椅子, 水龙头, 马桶, 水管, 漏水, 灯泡, 空调, 冰箱, 洗衣机, 热水器, 电视, 路由器, 打印机, 门锁, 窗帘, 自行车,
      电动车, 汽车, 车子, 轮胎, 手机, 电脑, 耳机, 手表, 电池, 壁纸, 铃声, 音量, 温度, 垃圾, 衣服, 裤子, 鞋, 头发, 发型,
      快递, 行李, 猫, 狗, 宠物, 花园, 吉他, 钢琴, 音响, 相机, 投影仪, 眼镜, 伞, 拉链, 玩具, 电梯, 插座, 门]
    example: 修一下水龙头
  - id: everyday.life-zh
    words: [
      购物清单, 清单, 买, 超市, 外卖, 早餐, 午餐, 午饭, 晚餐, 晚饭, 夜宵, 吃, 喝, 菜谱, 食谱, 道菜, 辣, 咖啡, 奶茶,
      牛奶, 鸡蛋, 水果, 苹果, 蛋糕, 火锅, 餐厅, 斤, 机票, 车票, 高铁, 航班, 经济舱, 商务舱, 酒店, 旅行, 旅游, 路线,
      攻略, 座位, 健身, 锻炼, 跑步, 减肥, 体重, 睡眠, 饮食, 体检, 医生, 牙医, 医院, 药, 皮肤, 身体, 心情, 心态, 情绪,
      焦虑, 习惯, 生活, 人生, 梦想, 目标, 计划, 关系, 感情, 妈, 爸, 父母, 孩子, 儿子, 女儿, 宝宝, 老婆, 老公, 女朋友,
      男朋友, 朋友, 室友, 邻居, 同事, 老板, 老师, 客户经理, 工资, 加薪, 预算, 存款, 理财, 财务, 股票, 基金, 保险,
      信用卡, 银行, 话费, 套餐, 会员卡, 礼物, 红包, 天气, 游戏, 反应, 智商, 性格, 记忆力, 知识, 学习, 景点, 餐馆, 门票,
      人均, 游玩, 住宿, 地铁, 出租车, 周边, 附近, 评分, 电话, 做法, 制作方法, 怎么做菜, 红烧, 炒, 炖, 汤, 肉, 鱼, 音乐,
      电台, 频道, 电视剧, 新闻, 彩票, 火车, 导航到, 淘宝, 手电筒, 灯, 锅, 床, 被子, 枕头, 窗户, 地板, 花盆, 师傅,
      电瓶车, 刹车, 奶奶, 爷爷, 姐, 哥, 学校, 课, 证件照, 护肤, 开场白, 读书会, 烤鸭, 做菜, 点菜, 菜单上, 首歌, 唱歌,
      歌曲, 牙疼, 看牙]
    example: 给购物清单增加苹果
  - id: everyday.time-en
    words: [
      alarm, calendar, reminder, remind me, meeting, standup, stand-up, appointment, interview, holiday, vacation,
      leave request, day off, weekend, tomorrow, tonight, next week, morning, afternoon, evening, noon, monday,
      tuesday, wednesday, thursday, friday, saturday, sunday, birthday, anniversary, wedding, party, reservation,
      booking, deadline, agenda, one-on-one, catch-up, invite, rota, timesheet, to-do list, todo list]
    example: push my meeting
  - id: everyday.writing-en
    words: [
      essay, thesis, cv, my resume, cover letter, letter, speech, toast, poem, haiku, story, novel, song, lyric, joke,
      tweet, linkedin, instagram, caption, bio, newsletter, blog post, an email, this email, my email, inbox, reply,
      grammar, spelling, wording, tone, sentence, paragraph, vocabulary, spanish, french, german, japanese, homework,
      assignment, exam, quiz, flashcard, slide, deck, presentation, pitch, proposal, spreadsheet, photo, selfie,
      picture, video, playlist, podcast, movie, film, book, watchlist, reading list, contact, phone number, group chat,
      whatsapp, expense, tax return, visa, passport, application form]
    example: fix the grammar in my toast
  - id: everyday.home-en
    words: [
      house, flat, apartment, room, kitchen, bathroom, bedroom, garage, garden, lawn, fence, shed, roof, door, sink,
      tap, faucet, toilet, shower, boiler, heating, thermostat, aircon, fridge, oven, dishwasher, laundry, sofa, couch,
      desk, chair, shelf, bookshelf, furniture, ikea, lamp, lights, bike, bicycle, car, tyre, tire, phone, laptop,
      printer, wifi, tv, headphones, battery, wallpaper, shirt, shoe, hair, stain, parcel, luggage, cat, dog, pet,
      plant, rent, landlord]
    example: fix the leaky tap
  - id: everyday.life-en
    words: [
      shopping, grocery, shopping list, packing list, breakfast, lunch, dinner, meal, snack, recipe, sandwich, pizza,
      pasta, salad, soup, curry, rice, cake, coffee, tea, beer, wine, drink, milk, egg, bread, cheese, sugar, salt,
      onion, garlic, restaurant, flight, train, taxi, uber, hotel, trip, itinerary, seat, economy, gym, workout,
      exercise, marathon, km, mile, muscle, weight, diet, sleep, posture, doctor, dentist, pharmacy, medicine, mood,
      habit, routine, life, career, relationship, mum, mom, dad, parent, kid, son, daughter, wife, husband, girlfriend,
      boyfriend, sister, brother, friend, family, roommate, neighbour, neighbor, boss, colleague, manager, teacher,
      professor, investor, salary, budget, saving, mortgage, insurance, bank, credit card, gift, weather, game, chess,
      guitar, knowledge, luck, confidence, netflix, spotify, guest, guest list, christening, funeral, pto, factory,
      event, meetup, concert, showtime, cinema, theatre, theater, trailer, album, artist, music, radio, station,
      audiobook, tv show, saga, painting, photograph, soundtrack, track by, stars, smart, wemo, plug, vacuum, cleaner,
      speaker, volume, brightness, fan, kettle, cooker, heater, alexa, siri, olly, travel, airport, airline, traffic,
      directions, driving, drive to, ride, gas, fuel, oil change, mechanic, bill, credit, debit, visa card, mastercard,
      amex, american express, pin number, fraud, dollar, buck, cash, money, paycheck, loan, taxes, stock price, 401k,
      calorie, nutrition, ingredient, cook, cooking, bake, takeout, takeaway, food, news, facebook, twitter account,
      complaint, dice, coin, timer, nearby, near me, downtown, tickets, anniversary, schedule for, chore, errand,
      grandma, aunt, uncle, baby, school, class schedule, nail, hinge, drain, gutter, zipper, jacket, dress, curtain,
      carpet, rug, hallway, porch, balcony, living room, ceiling, paint, mattress, pillow, blanket, light, table for,
      train ticket, lost card, christmas, song, band, days off, your response, a text, route from, a table, book a,
      on the list, to the list, from the list, theme song, karate, twitter, cricket, tennis, rent, math problem]
    example: add oat milk to my shopping list
  - id: everyday.mine
    pattern: '\bmy\b(?!_| (?:[\w-]+ )?(?:branch|changes|last|commits?|local|pr|code|app|site|website|project|repo|files?|tests?|script|page|function|component|server|database)\b)|(?<=^\w{2,10} )(?<!^tell )(?:me|us)\b|\byour (?:\w+ )?(?:settings?|voice|name|accent|language|self)|\b(?:original|initial|default|natural) settings|\$ ?\d|\b(?:january|february|march|april|june|july|august|september|october|november|december)\b|^打开|\blast command|\bpush back\b'
    example: fix me a sandwich
  - id: everyday.browsing-zh
    pattern: '(?:打开|登录|访问)[^,。]{0,8}(?:网站|官网|浏览器|网页)|^开网页|手机号码'
    example: 打开新浪的网站
