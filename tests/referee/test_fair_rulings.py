"""Rulings 6, 8, 14 and 21, one kind of case to a line."""

import pytest

from host import judge_clue, match_guess
from host.decks.loading import load_deck
from host.referee import find_mention
from host.referee.guesses import right_forms
from host.words import language


def pairs(**lines):
    cases = [(lang, *pair.split("/")) for lang, text in lines.items() for pair in text.split("; ")]
    return pytest.mark.parametrize(("lang", "term", "said"), cases)


@pairs(
    en="boil/boiling; skiing/ski; throw/threw; fishing/fished; ice skate/ice skating; cold/colder; "
    "mother/mummy; grandpa/gramps; puppy/pups; America/USA; America/the U.S.A.; oak/oak tree; "
    "Earth/planet Earth; maple/maple trees; Nile/the river Nile; daisy/daisy flower; tuna/tuna fish; "
    "red/the colour red; Atlantic Ocean/Atlantic; chess/a game of chess; beagle/beagle dog; "
    "seven/number 7; Tom & Jerry/tom and jerry; Henry VIII/henry the eighth; Henry VIII/Henry 8th; "
    "Henry the Eighth/henry viii; Charles I/charles the first; Malcolm X/malcolm x; "
    "Apollo 13/apollo thirteen; 1984/nineteen eighty-four; Dr. Seuss/doctor seuss; "
    "Doctor Dolittle/Dr Dolittle; bat (animal)/bat; bat (animal)/bats; glass/glasses",
    de="Bär/Bären; Mensch/Menschen; Bären/Bär; laufen/läuft; werfen/geworfen; blau/blaue; Opa/Opi; "
    "Vogel/Vögelchen; Buche/Buchenbaum; Mars/der Planet Mars; Wal/Walfisch; Karl V./Karl der Fünfte; "
    "Elisabeth II./Elisabeth die 2.; Max & Moritz/Max und Moritz; Prof. Hastig/Professor Hastig; "
    "Schloss (Tür)/Schloss; Fernseher/TV",
)
def test_a_fair_person_says_thats_it(lang, term, said):
    assert match_guess(term, said, lang=lang)


@pairs(
    en="crayon/Crayola; glasses/glass; short/shorts; box/boxing; fencing/fence; light/lighter; "
    "mummy/mother; left/leave; cherry/cherry tree; grape/grapefruit; sun/sunflower; "
    "Christmas tree/Christmas; card/card game; sheep/sheep dog; sword/swordfish; plate/number plate; "
    "Charles I/charles the second; bow (weapon)/weapon",
    de="Kirsche/Kirschbaum; Birne/Birnenbaum; Horn/Hörnchen; Reis/Reisen; Schal/Schalen; "
    "Sonne/Sonnenblume; Schwert/Schwertfisch; Karl V./Karl der Große; Säge/sägt",
)
def test_another_thing_is_wrong(lang, term, said):
    assert not match_guess(term, said, lang=lang)


@pairs(
    en="bicycle/bike; bike/bicycle; Christmas/Xmas; fridge/refrigerator; grandmother/grandma; "
    "mountain bike/bicycle; dentist/dental; pizza/pizzeria; horizon/horizontal; explosion/explode; "
    "Denmark/Danish; Dr. Seuss/doctor; Tom & Jerry/tom and jerry; bat (animal)/bats",
    de="Schiedsrichter/Schiri; Trafo/Transformator; Dieb/Diebstahl; Friseur/Frisur; Schloss (Tür)/Schlösser",
)
def test_clippings_pet_forms_and_changed_stems_are_fouls(lang, term, said):
    assert judge_clue(term, said, lang=lang).kind in ("term", "part", "form")


@pairs(
    en="party/part; Easter/east; trumpet/trump; scream/screech; continent/control; rabbit/bunny; "
    "mummy/mother; bat (animal)/animal; tea/Earl Grey; Robin Hood/Maid Marian; internet/social network; "
    "sea/Captain Nemo; film/Finding Dory; king/Alexander the Great; money/Bank of England; "
    "cake/baking tray; fire/smoke signal; mouth/electric toothbrush; bird/blue-eyed; game/tic-tac-toe; "
    "wind/renewable energy; lion/king of the jungle",
    de="Fernseher/TV; Tee/Earl Grey; Strom/erneuerbare Energie; Burg/Ritter Rost; "
    "König/Friedrich der Große; Jahrmarkt/gebrannte Mandeln; Markt/Nürnberger Lebkuchen",
)
def test_look_alikes_names_and_compounds_are_legal(lang, term, said):
    assert judge_clue(term, said, lang=lang).legal


@pairs(
    en="cloud/big-white-thing; cloud/fluffy pillow; cloud/makes rain; cloud/kind of fog; "
    "cloud/floats slowly; cloud/rain, sky; cloud/rain sky fog; cloud/up in the sky; "
    "cloud/thing-that-floats; cloud/rain rain",
    de="Wolke/weiße Watte; Wolke/flauschiges Kissen; Wolke/bringt Regen; Wolke/am Himmel; Wolke/ganz oben",
)
def test_a_plainly_free_phrase_is_refused(lang, term, said):
    assert judge_clue(term, said, lang=lang).kind == "words"


@pairs(
    en="deer/oh dear; deer/Oh, dear!; watch/watch the table; saw/I saw that; saw/you just saw it; "
    "bow/take a bow; fish/we could fish for it; comb/don't comb it; iron/iron it flat; "
    "sun/is that your son; cake/piece of cake",
    de="Kreis/ich kreis das ein; Uhr/schon neun Uhr; Wippe/wippe doch nicht so; Wurst/das ist mir Wurst",
)
def test_another_use_of_the_word_is_no_mention(lang, term, said):
    assert not find_mention(term, said, lang=lang)


@pairs(
    en="deer/oh, a deer; deer/is it dear; watch/is it a watch; saw/I saw a saw; saw/saw it is; "
    "fish/I think it's fish; fish/fish that's what it is; snake/could be snake; "
    "snake/worm snake a rope; dog/doggy; bat (animal)/a bat; Tom & Jerry/it's Tom and Jerry; "
    "Tom & Jerry/Tom & Jerry!; Henry VIII/Henry the eighth",
    de="Bär/das sind Bären; Säge/dann sag ich Säge; Wippe/Wippe das ist es; Uhr/ist das eine Uhr",
)
def test_a_guess_among_other_words_is_one(lang, term, said):
    assert find_mention(term, said, lang=lang)


def test_the_spotter_gets_the_likeliest_spellings_first_and_no_added_words():
    assert right_forms(language("en"), "oak", ()) == ["oak", "oaks"]
    assert right_forms(language("en"), "Henry VIII", ())[0] == "henry the eighth"


@pairs(
    en="fire extinguisher/extinguisher; guitar/electric guitar; train/steam train; ice cream/ice cream cone; "
    "pizza/a slice of pizza; laptop/laptop computer; police officer/policewoman; lawyer/attorney; "
    "Valentine/Valentine's Day; Albert Einstein/Einstein; giraffe/jiraf; dinosaur/dinasor; sausage/sosij; "
    "007/double oh seven; 911/nine one one; Boeing 747/Boeing seven forty-seven",
    de="Gitarre/E-Gitarre; Burg/Ritterburg; Arzt/Ärztin; Tee/eine Tasse Tee; Fahrrad/Farat; "
    "007/null null sieben",
)
def test_a_kind_of_it_a_short_name_and_a_childs_spelling_are_right(lang, term, said):
    assert match_guess(term, said, lang=lang)


@pairs(
    en="sea horse/horse; horse/sea horse; horse/toy horse; pig/guinea pig; dog/hot dog; duck/Donald Duck; "
    "dog/cat dog; dog/not a dog; chair/wheelchair; traffic jam/jam; guitar/guitar string; frog/toad; "
    "policeman/postman; mummy/mom; castle/katul; tiger/Tigger; 007/double oh eight",
    de="Pferd/Seepferd; Zahn/Löwenzahn; Erdbeere/Beere; König/Königin; Hose/Hahse",
)
def test_a_shared_word_is_not_enough(lang, term, said):
    assert not match_guess(term, said, lang=lang)


@pairs(
    en="stegosaurus/stego; broccoli/broc; shroom/mushroom; architect/architecture",
    de="Trampolin/Trampo; Mikroskop/Mikroskopie",
)
def test_clippings_and_kin_that_no_list_has_are_fouls(lang, term, said):
    assert judge_clue(term, said, lang=lang).kind == "form"


@pairs(
    en="confetti/Connie; hospital/hospitality; battery/batter; pumpkin/pump",
    de="Tisch/romantisch; Tisch/dramatisches; Fisch/spezifisch; Bart/vereinbart; Leiche/auszugleichen; "
    "Zug/anzugreifen; Rochen/abgebrochen",
)
def test_letters_that_meet_by_chance_are_no_part_or_form(lang, term, said):
    assert judge_clue(term, said, lang=lang).kind in ("legal", "rhyme")


def test_a_shout_may_name_a_kind_of_the_word_but_not_another_thing():
    assert find_mention("guitar", "is it an electric guitar?")
    assert find_mention("Burg", "eine Ritterburg", lang="de")
    assert find_mention("Papier", "ist das ein rotes Blattpapier", lang="de")
    assert not find_mention("Ball", "ist das ein roter Fußball", lang="de")
    assert not find_mention("horse", "is it a sea horse?")
    assert not find_mention("bear", "a polar bear", others=["polar bear"])


@pairs(
    en="singer/vocalist; singer/the vocalists; happy/glad; Captain Nemo/Nemo; Darwin/Charles Robert Darwin; "
    "Nemo/Captain Nemo; Kermit/Kermit the Frog; Fifth of November/November the 5th; May 1st/the first of May",
    de="Dolmetscher/Übersetzerin; Frosch/Laubfrösche; Durst/durstig; Sankt Martin/Martin; "
    "Goethe/Johann Wolfgang von Goethe; 101 Dalmatiner/hundertundein Dalmatiner",
)
def test_listed_guesses_fuller_names_and_dates_are_right(lang, term, said):
    assert match_guess(term, said, lang=lang)


@pairs(
    en="stallion/mare; London/Jack London; Fifth of November/November the 6th",
    de="Laubfrosch/Frosch; Tiger/Stubentiger; Leiter/Schulleiter; 101 Dalmatiner/hundert Dalmatiner",
)
def test_namesakes_other_dates_and_figures_of_speech_are_wrong(lang, term, said):
    assert not match_guess(term, said, lang=lang)


def test_a_listed_guess_is_a_legal_clue_and_no_shout():
    assert judge_clue("singer", "vocalist").legal
    assert "vocalist" not in right_forms(language("en"), "singer", ())


@pytest.mark.parametrize("lang", ["en", "de"])
@pytest.mark.parametrize("game", ["out-of-words", "outlines"])
def test_no_listed_guess_is_another_term_of_the_deck(game, lang):
    words = language(lang)
    terms = {words.key(entry.term.text) for entry in load_deck(game, lang).entries}
    assert [(term, guess) for term in terms for guess in words.lists.also_right(term) if guess in terms] == []
