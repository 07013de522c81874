"""Words that people wrap a question in. They count for little, and a rule need not hold them."""

_WORDS = """
able about above according actual actually add advice affect again against ago agree ahead all
alike allow almost alone along already alright also although always amount another answer any
anybody anymore anyone anything anyway anywhere apart apply aren't argue argument around ask assume
automatically available away awful bad barely based basic basically because become before begin
behave believe best better between bit book both bother brand bring brother buddy call came can't
cannot care case cause certain chance change check cheers choose claim clarify clarification club
come common complete completely confirm confuse consider correct correctly couldn't count couple
course cover curious dad daughter day deal decide definitely depend determine didn't difference
different directly disagree discuss doesn't doing don't done doubt down due dumb during each easy
effect either else enough entire especially essentially even evening eventually ever every
everybody everyone everything exact exactly example except exist expect explain extra fact fair
fairly feel few figure finally find fine folks forever forum found full fully further game gave
general generally getting give given go goes going gone good great group guess guy guys had handle
hard hasn't haven't having hello help here hey hi hmm honestly hope however i'd i'll idea imagine
immediately include indeed instance instead interpret into involve isn't issue itself keep kept kid
kind kinds know last later least legal less let lets like likely little look lot lots made make
many matter maybe mean meaning meant mention might mine miss moment more most mostly much must
myself near nearly necessary need neither never new newbie next nice night no nobody none noob nope
nor normal normally not nothing notice number obviously occur odd off official officially often ok
okay once one only onto opinion other others otherwise ought out over own part particular pay people
per perhaps permit person pick play player please plus possible possibly pretty previous probably
problem proper properly put question quick quickly quite rather read real really reason receive
recent regard regular remain remember require resolve rest result right rule rulebook ruling said
same say see seem sense several shall shouldn't silly similar simple simply since single situation
some somebody somehow something sometimes somewhere son soon sorry sort special specific standard
start stay still stuff stupid such suddenly suffer suppose sure take taken talk than thank thanks
then these thing think those though thought through thus till time tip today together told tonight
too took totally treat true try type typical unclear under understand unless unsure until up upon
use useful usual usually valid very wait want wasn't way we're weekend weird well went whatever
whenever where whether which who whole whom whose why wife win wish within without won't wonder
wouldn't yeah year yes yesterday yet you're yours yourself
"""
EVERYDAY = tuple(_WORDS.replace("'", "").split())
