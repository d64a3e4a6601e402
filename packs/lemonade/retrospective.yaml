# What I Did On My Summer Vacation. Among bonds and epitaphs the first that holds is used.

retrospective:
  passages:
    - requires: [chose.guitar_day == buy]
      text: Dad knows four songs now. They are all the same song.
    - requires: [chose.exit_madison == workers]
      text: The co-op is still going. They have a meeting every day about whose turn it is.
    - requires: [chose.exit_bean == boss]
      text: Bean runs the driveway now. If there’s something green in it, just drink it.
    - requires: [jar >= 100]
      text: I ended up with {{jar}}. The bank lady asked why it smelled like that.

    - requires: [jar < 5]
      text: I ended up with {{jar}}. Dad says most new businesses are like that.

    - requires: [fun >= 70]
      text: >-
        I have a tan line from my sandals and ten mosquito bites. It was the best summer so far.

    - requires: [fun <= 25]
      text: >-
        Everybody else wrote about going to the lake. I didn’t know there was a lake.

    - requires: [yumminess >= 65]
      text: People still stop Mom in the store to ask what was in it.

    - requires: [trouble >= 35]
      text: Some of this is not to be shown to my parents.

    - requires: [shoebox includes A blue ribbon]
      text: The ribbon is on my lamp. You can look at it but wash your hands.
  bonds:
    - character: omar
      label: Best friend, Ohio branch
      requires: [chose.raft_moving in sail | night]
      text: >-
        He writes every week. There are no sharks there but he’s staying alert.

    - character: omar
      label: Moved away
      requires: [chose.raft_moving == work]
      text: He hasn’t used the coupon yet. It doesn’t expire, though.

    - character: omar
      label: Kind of quiet lately
      requires: [relationships.omar.madness >= 20]
      text: He still has the raft plans. He says it’s fine.

    - character: ferreira
      label: My best customer
      requires: [chose.tree_card == sell]
      text: He orders it by name, even though he’s the only one in line and I know.
    - character: ferreira
      label: My oldest friend
      requires:
        - any: [chose.tree_card == secret, relationships.ferreira.friendship >= 40]
      text: By age, I mean. He took one of the locks off.

    - character: madison
      label: Used to be my enemy
      requires: [relationships.madison.friendship >= 40]
      text: We still say we’re enemies, for the business.

    - character: madison
      label: Still my enemy
      text: She’s in my class this year. She has already labeled her hook.

    - character: bean
      label: Doesn’t know he should be mad
      requires: [relationships.bean.madness >= 30]
      text: I am going to tell him when he’s six.

    - character: bean
      label: Vice President
      text: He tells people he has a job. He thinks it’s still going on.

    - character: dad
      label: Employee of the Summer
      requires: [relationships.dad.friendship >= 85]
      text: I made him a certificate and he got something in his eye.

    - character: grandma
      label: The opposition
      requires: [relationships.grandma.madness >= 25]
      text: She still makes me pancakes but she calls me “the bosses.”

    - character: grandma
      label: My adviser
      text: She says I’ll either be president or get subpoenaed.

    - character: dunleavy
      label: Approves of me
      requires: [relationships.dunleavy.friendship >= 35]
      text: In writing.

    - character: omar
      label: Best friend
      text: >-
        He says the odds of us staying friends are very good, and he showed his work.

    - character: ferreira
      label: Behind the curtain
      text: Yesterday a ball came back over the fence by itself. So, maybe.

    - character: dad
      label: My dad
      text: >-
        He says he learned a lot from watching me. I didn’t know he was watching.

    - character: dunleavy
      label: Keeping an eye on me
      text: I have my own folder.

    - character: travis
      label: Got out
      requires: [seen.travis_leaving >= 1]
      text: He sent a postcard of a tire.

    - character: travis
      label: Still a teenager
      text: He nodded at me in front of his friends. It was small but I saw it.
  epitaphs:
    - title: Retired
      requires: [chose.last_page == minutes]
      text: I am out on my bike. Leave the money in the jar.
    - title: The Founder
      requires: [chose.last_page == movie]
      text: Based on a true story. It was stickier in real life.
    - title: Went Back Inside
      requires: [turn <= 5]
      text: It was hot.

    - title: The Kid on the Bottle
      requires: [chose.buyout == sell]
      text: I am available in stores. It isn’t really me.

    - title: The Good Neighbor
      requires: [chose.tree_card == secret, fun >= 50]
      text: My best cup was one I didn’t sell.

    - title: The Richest Kid on the Street
      requires: [chose.raft_moving == work, chose.omar_letter != nice, jar >= 60]
      text: I have {{jar}} and nobody to tell.

    - title: The Tycoon
      requires: [stage == empire, fun <= 30]
      text: I am eight and three quarters and I need a vacation from my vacation.

    - title: The Lemon Boss
      requires: [stage == empire]
      text: I came, I saw, I squoze.

    - title: Captain
      requires: [chose.raft_moving in sail | night]
      text: Eleven feet or no feet, it still counts as the sea.

    - title: The Bad Influence
      requires: [trouble >= 40]
      text: >-
        Some kids aren’t allowed to play with me now, so I must be doing something right.

    - title: The Chef
      requires: [yumminess >= 55]
      text: The secret ingredient is love. (It’s salt.)

    - title: The Lemon Kid
      requires: [famousness >= 45]
      text: You have probably heard of me.

    - title: Closed, Back in 5 Minuts
      requires: [fun >= 75]
      text: I didn’t get rich but I got really good at the sprinkler.

    - title: Small Business Owner
      text: Life gave me lemons. Actually I had to buy them.
