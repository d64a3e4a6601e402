# How a career is summed up. Among bonds and among epitaphs the first that holds is used, so the rare ones come first.

retrospective:
  passages:
    - requires: [money < 0]
      text: >-
        You left with {{money}}. The bank was the only institution that asked you to stay in touch.

    - requires: [money >= 50000]
      text: >-
        You left with {{money}}, and a feeling that there had been something you were going to do
        with it.

    - requires:
        - any:
            - chose.patron_dot == take
            - chose.patron_gordon == take
            - chose.patron_lorna == take
            - chose.patron_crake == take
            - chose.patron_harbottle == take
      text: >-
        When young people ask how you got on, you say that it took hard work, and don’t say whose.

    - requires: [word >= 85]
      text: >-
        When you said that you would do a thing, people crossed it off. It was thought a little
        inhuman.

    - requires: [word <= 25]
      text: At your leaving do you promised to keep in touch, and it got the biggest laugh of the night.

    - requires: [count(promises) >= 1]
      text: >-
        You left with {{if count(promises) == 1}}a promise{{else}}several promises{{end}}
        outstanding. Somebody is
        still, in a small way, waiting.

    - requires: [debt > 0]
      text: You still owe {{debt}}. It is nice to be thought of every month.

    - requires: [wronged_count >= 3]
      text: There were two parties on the night you left, and you were asked to the smaller.

    - requires: [trouble >= 35]
      text: Your HR file, at {{trouble}}, is used in training.

    - requires: [trouble <= 3, turn >= 40]
      text: >-
        Your HR file contains your name and a paper clip. Lorna thought it the saddest that she had
        ever seen.

    - requires: [stress >= 65]
      text: >-
        For the first year you woke at six, in a sweat, certain that you were on mute.

    - requires: [seen.burnout >= 2]
      text: >-
        The vending machine where you used to sit down is still known by your name.

    - requires: [skills.patter >= 45]
      text: >-
        By the end you could speak for twenty minutes on any subject without leaving a mark on it.

    - requires: [drawer includes The talking stick]
      text: >-
        You never gave back the talking stick. Technically, no vice president has been allowed to
        say anything since.

    - requires: [drawer includes Dr Anand’s pass]
      text: According to the building’s records, Dr Anand had a remarkable career.
  bonds:
    - character: dot
      label: Return to sender
      requires: [chose.note_forever == thanks]
      text: >-
        She is still in the basement. Your post has been arriving one day late for years, and always
        will.

    - character: dot
      label: Afloat
      requires: [seen.note_launch >= 1]
      text: >-
        Last heard of near Stoke, doing four miles an hour. There is a hook by the stove with your
        mug on it.

    - character: dot
      label: One of three hundred
      requires: [chose.note_forever == buy]
      text: She has named the boat Note 22, and moors it where you can see it from your office.
    - character: dot
      label: Insufficient postage
      requires: [wronged]
      text: >-
        She has never said what she thinks of you. It is on the back of all your envelopes, in pencil.

    - character: dot
      label: First class
      requires: [relationships.dot.wants_to_help_you >= 30]
      text: >-
        She never said she was proud of you. She just started putting your post on top.

    - character: dot
      label: Your first boss
      text: She remembers you as a pigeonhole, but one of the tidier ones.

    - character: tamsin
      label: Nemesis
      requires:
        - any: [chose.tamsin_offer == escort, chose.tamsin_stairs == take]
      text: You are chapter four of her memoirs. It has numbered sections.

    - character: tamsin
      label: Point one
      requires: [wronged]
      text: >-
        She keeps a list of people whom she will never forgive, and has had to go back and renumber it.

    - character: tamsin
      label: Best enemy
      requires: [relationships.tamsin.likes_you >= 50]
      text: >-
        She will speak at your funeral, and be annoyed that you got there first.

    - character: tamsin
      label: Eleven minutes ahead
      text: She still checks what you are doing. She has an alert set up.

    - character: kip
      label: Gratefully dismissed
      requires:
        - any: [chose.kip_fired == fire, chose.kip_heir == free]
      text: >-
        Your letter of dismissal hangs over the till. There is a bun named after you; it is a bit
        hard on top.

    - character: kip
      label: Head of Soup
      requires: [chose.kip_fired == canteen]
      text: Nearly happy, which for a Harbottle is a record.

    - character: kip
      label: Off the bun list
      requires: [wronged]
      text: >-
        He is not good at hating people, and has to keep reminding himself. But he does keep reminding himself.

    - character: kip
      label: Still rising
      text: >-
        He was last seen being made President of something, and asking if there was anyone he could
        speak to.

    - character: gordon
      label: Aisle nine
      requires: [chose.gordon_layer == cut]
      text: He bears no grudge. It is all water under the carpet, he says.

    - character: gordon
      label: Once bitten
      requires: [wronged]
      text: >-
        He says that he has forgiven and forgotten, and he has got that one exactly right, so it can’t be true.

    - character: gordon
      label: Lunch companion
      requires:
        - any: [chose.gordon_coat == ask, relationships.gordon.likes_you >= 55]
      text: >-
        He tells people that he taught you everything he knows, and that it was no trouble.

    - character: gordon
      label: Keeps his back to the wall
      requires: [relationships.gordon.fears_you >= 30]
      text: He has a proverb about you, but cannot get to the end of it.

    - character: lorna
      label: Your murderer
      requires: [chose.lorna_published == name]
      text: You have now died in five of her books, once by goose.

    - character: lorna
      label: On file
      requires: [wronged]
      text: >-
        Your reference confirms your dates. It has been found possible to do this in a tone.

    - character: lorna
      label: Your author
      requires:
        - any:
            - chose.lorna_published in alan | me | slow
            - all: [relationships.lorna.wants_to_help_you >= 35, seen.lorna_draft >= 1]
      text: >-
        The new one is dedicated to you. “For {{player}}, who helped.” Subject, verb.

    - character: lorna
      label: Treads carefully
      requires: [relationships.lorna.fears_you >= 25]
      text: It is felt that you were a valued colleague. By whom is not recorded.

    - character: yusuf
      label: At sea
      requires: [seen.yusuf_leave >= 1]
      text: His out-of-office is the most beautiful thing you have ever read.

    - character: yusuf
      label: Will not fix
      requires: [wronged]
      text: >-
        Wherever you go, for the rest of your life, the wi-fi is a little weak.

    - character: yusuf
      label: Priority one
      requires: [relationships.yusuf.wants_to_help_you >= 25]
      text: >-
        He never closed your account. You could go back in any time, and do the lifts.

    - character: yusuf
      label: Ticket closed
      requires: [relationships.yusuf.fears_you >= 20]
      text: >-
        He wiped your laptop before you had reached the lobby, and then again, to be sure.

    - character: wendell
      label: The one that got away
      requires: [chose.wendell_job == spring]
      text: He owns an island. Everyone on it is paid.

    - character: wendell
      label: A learning experience
      requires: [wronged]
      text: >-
        He thanks you, in his memoirs, for teaching him what people are like.

    - character: wendell
      label: Salaried
      requires: [seen.wendell_job >= 1]
      text: >-
        He has a pension, a dentist and a second pair of trousers, and tells his children about you.

    - character: wendell
      label: Still the intern
      text: They say there may be something in the spring.

    - character: lal
      label: Chief Executive
      requires: [chose.lal_named == her]
      text: >-
        Her name is on the building. She thinks the lettering a little large, and walks past it
        twice a day.

    - character: lal
      label: Still doing both voices
      requires: [chose.lal_named in nod | both]
      text: She has not told anyone that you have left. You are having a very good year.
    - character: lal
      label: Answered
      requires: [wronged]
      text: >-
        The Chief Executive did not feel able to write. She had several goes.

    - character: lal
      label: A friend upstairs
      requires: [relationships.lal.wants_to_help_you >= 30]
      text: >-
        The Chief Executive sent a warm personal note when you left. It smelled of cardamom.

    - character: lal
      label: Has not forgotten
      requires: [relationships.lal.fears_you >= 25]
      text: The Chief Executive was travelling, and could not sign your card.

    - character: crake
      label: Ruined, quietly
      requires: [chose.note_hole == squeeze]
      text: >-
        He lives over a dry cleaner’s with one clown, and still brings you his receipts.

    - character: crake
      label: Helping with inquiries
      requires:
        - any: [chose.note_hole == report, chose.note_forever == undo]
      text: In court he was asked sixteen times to speak up.

    - character: crake
      label: A bad debt
      requires: [wronged]
      text: >-
        He has provided for you in full, which in accountancy is not a kindness.

    - character: crake
      label: Accomplice
      requires: [relationships.crake.wants_to_help_you >= 35]
      text: Each Christmas he sends a blank card. You each know what it says.

    - character: ines
      label: The competition
      requires: [chose.works_closure == close]
      text: Your name is on her wall, with the date.

    - character: ines
      label: On the wall
      requires: [wronged]
      text: >-
        The apprentices are shown your name on their first day, along with the guillotine.

    - character: ines
      label: Warm at last
      requires: [relationships.ines.wants_to_help_you >= 25]
      text: >-
        She named the new boiler after you. It is reliable, she says, and makes less noise than you
        would expect.

    - character: brandt
      label: Nearly home
      requires: [relationships.brandt.wants_to_help_you >= 18]
      text: He has bought a fridge magnet, and is looking into fridges.

    - character: harbottle
      label: Cut
      requires: [wronged]
      text: >-
        He has left instructions that you are not to be told when he dies.

    - character: harbottle
      label: Less bored
      requires: [relationships.harbottle.likes_you >= 35]
      text: 'He left you his putter, and a note: “You were rude to me. Thank you.”'

    - character: mum
      label: Has told Maureen
      requires: [chose.mum_scrapbook == feet]
      text: She turns things over in shops, and says, “That’s one of ours.”

    - character: mum
      label: Keeps your room nice
      requires: [wronged]
      text: >-
        She tells Maureen that you are very busy. Maureen has stopped asking.

    - character: mum
      label: Didn’t like to ring
      requires: [relationships.mum.likes_you <= 50]
      text: She knew how busy you were.

    - character: mum
      label: Proud regardless
      text: >-
        {{if chose.mum_scrapbook == people}}She tells Maureen that you were a sort of dinner lady,
        but high up.{{else}}She thinks it was something to do with computers.{{end}}

    - character: gordon
      label: Down the corridor
      text: He signed your card, “Every cloud has a silver spoon.”

    - character: lorna
      label: Noted
      text: Your contribution has been recognised. A voucher was considered.

    - character: yusuf
      label: Have you tried turning it off
      text: He knew you as asset 40417, and thought you were gentle with it.

    - character: lal
      label: Has your measure
      text: She has filed you. It would be something to know under what.

    - character: crake
      label: Breathing again
      requires: [relationships.crake.fears_you >= 25]
      text: On the day you left he was heard, two offices away, to hum.

    - character: crake
      label: Something like a friend
      requires: [relationships.crake.likes_you >= 30]
      text: >-
        He has had you written down to a nominal value, which he does only for those he means to
        keep.

    - character: crake
      label: Said something
      text: >-
        He came to your leaving do, and said something. You have often wondered what.

    - character: ines
      label: Still waiting
      text: She remembers somebody from head office, with clean shoes.

    - character: brandt
      label: In transit
      text: He has you down as a stakeholder, at the bank.

    - character: harbottle
      label: Upstairs
      text: >-
        Told that you had gone, he said, “Which one was that? Did I like them?” and was told yes.
  epitaphs:
    - title: The Coat on the Chair
      requires: [turn <= 6]
      text: Here lies {{player}}, who had a look round.

    - title: Returned to Sender
      requires: [chose.start_again == go, stage == mailroom]
      text: >-
        Went all the way to the top, saw what was there, and came back down for the radio.

    - title: The Kingmaker
      requires: [chose.lal_named == her]
      text: >-
        Was offered the whole company, and said, “I think you’ll find it’s hers.”

    - title: The Friend of Alan Pending
      requires: [chose.pending_chair == second]
      text: >-
        Came second to a man who did not exist, and always said that the better man won.

    - title: See Note 22
      requires: [chose.note_forever == thanks]
      text: '{{player}} is survived by the accounts.'

    - title: The Chief Executive
      requires: [chose.lal_named in nod | both, stage == board]
      text: Not dead. Travelling.

    - title: The Proprietor’s Friend
      requires: [chose.merger_vote == staff]
      text: Sold the company to its staff, and was given a month’s notice, very nicely.

    - title: The Ballast
      requires: [chose.sinking_night == lean]
      text: Asked three thousand people to go and stand over there, and they did.

    - title: The Other Side of the Table
      requires: [chose.strike_end == seat]
      text: Passed the biscuits.

    - title: The Forty-Year Arrangement
      requires: [chose.audit_finding == terms]
      text: Paid in full, or will have by 2071.

    - title: The Reason for the Policy
      requires: [stage == board, reputation.dread >= 50, conscience <= 25]
      text: At the funeral everyone stayed until the very end, to be sure.

    - title: The Clerical Error
      requires: [stage == board, conscience >= 80, skills.competence >= 45]
      text: >-
        Rose to the top by being honest and good at the job. Procedures have since been tightened.

    - title: The Whole Building’s Favourite
      requires: [stage == board, reputation.goodwill >= 55]
      text: >-
        Nobody can name a thing that {{player}} did, and nobody can talk about it without filling up.

    - title: The Weather on Thirty-One
      requires: [stage == board, reputation.dread >= 50]
      text: Never raised a voice. Never had to finish a sentence.

    - title: The Twelfth Chair
      requires: [stage == board]
      text: >-
        Climbed thirty-one floors to find out who was in charge, and was passed the biscuits.

    - title: The Regular
      requires:
        - any:
            - seen.hearing_mailroom >= 3
            - seen.hearing_cubicle >= 3
            - seen.hearing_manager >= 3
            - seen.hearing_director >= 3
            - seen.hearing_executive >= 3
      text: Had a mug in the room with the tissues. This decision may be appealed.

    - title: The Cheque in the Post
      requires: [word <= 15]
      text: Will be with you shortly.

    - title: The Handshake
      requires: [word >= 95]
      text: Said they would be here, and is.

    - title: The Subject of the Meeting
      requires: [wronged_count >= 4]
      text: Brought a great many people together.

    - title: The Candle
      requires: [seen.burnout >= 2]
      text: Gave 110 per cent. The extra ten has now been reclaimed.

    - title: The Valued Customer
      requires: [money <= -400]
      text: Gone, but not written off.

    - title: The Ongoing Matter
      requires: [trouble >= 48]
      text: '{{player}} cannot be commented on at this time.'

    - title: The Wobble
      requires: [chose.works_closure == close]
      text: >-
        Saved the company four per cent, and the world has not sat level since.

    - title: The One Who Read the Notes
      requires: [chose.note_hole in report | squeeze | whip]
      text: >-
        Three hundred people grew old in comfort, and never knew whom to thank. It was in the
        appendix.

    - title: The Baker’s Friend
      requires: [chose.kip_fired == fire]
      text: Sacked one man, and was never loved so much for anything else.

    - title: The Boomerang
      requires: [stage == mailroom, seen.hearing_cubicle >= 1]
      text: Went up in the world, and was marked Not Known At This Address.
    - title: The Foundation
      requires: [stage == mailroom, turn >= 45, seen.hearing_cubicle == 0]
      text: >-
        Never went up in the world. Knew what everyone who did was getting in the post.

    - title: The Safe Pair of Hands
      requires: [conscience <= 20]
      text: Nothing was ever proved.

    - title: The Awkward Customer
      requires: [conscience >= 85]
      text: Told the truth at work, repeatedly, and in front of people.

    - title: The Winner
      requires: [chose.tamsin_stairs == take, reputation.dread >= 40]
      text: Got there first. Looked round to tell Tamsin.

    - title: The Thought Leader
      requires: [skills.patter >= 50, skills.competence <= 20]
      text: Has been sunsetted, and is excited about what comes next.

    - title: The Footsteps in the Corridor
      requires: [reputation.dread >= 40]
      text: Rest in peace. That was not a suggestion.

    - title: The Card That Needed a Second Card
      requires: [reputation.goodwill >= 40]
      text: Had a minute. Always had a minute. That is where they all went.

    - title: The One Who Knew How It Worked
      requires: [skills.competence >= 40]
      text: Replaced by four people and a consultant, who still ring.

    - title: One of the Forty
      requires: [stage == executive]
      text: Was across it. Was very much across it. Is now beneath it.

    - title: The Person with the Window
      requires: [stage == director]
      text: Had a vision, and a second chair.

    - title: The Line Manager
      requires: [stage == manager]
      text: Is in a better place, and has a hard stop at eleven.

    - title: Sandra
      requires: [stage == cubicle, secrets includes You are somebody’s maternity cover]
      text: Is expected back any day.

    - title: The Valued Contributor
      requires: [stage == cubicle]
      text: Met expectations.

    - title: The New Starter
      text: Never did find out where the other lift went.
