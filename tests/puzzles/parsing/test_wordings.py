"""Feedback and conditions in many wordings. All of these were written for the tests."""

import pytest

from pegwise import BadInput, solve

FEEDBACKS = {
    (0, 0): """
        Nothing is correct | no digit is correct | none of the digits are in the code
        All digits are wrong | all wrong | wrong | None correct | no matches | not a single digit is right
        None of these numbers appear in the combination | nothing | 0 correct | no correct digits
        every digit is incorrect | Nothing is corect | not one is right | none are correct at all
        These digits are not in the code | zero correct numbers | nothing here is right
        None of these digits is used | no bulls or cows | Bagels | 0A0B | 0 bulls 0 cows | no bulls, no cows | out | 0 | - | ···· | none
        rien n'est correct | aucun chiffre n'est bon | tous les chiffres sont faux | tout est faux
        il n'y a pas de chiffre correct | aucun de ces chiffres ne figure dans le code
        nada es correcto | ningún número es correcto | no hay números correctos | todos son incorrectos
        no hay ningún dígito correcto | nichts ist richtig | keine Zahl stimmt | alles falsch
        Keine der Ziffern ist korrekt | 没有一个号码正确 | 全部错误 | 都不对 | 沒有號碼正確 | 一个都不对""",
    (1, 0): """
        One number is correct and well placed | one digit is right and in its place
        1 correct and in the right spot | One is correct and correctly positioned
        A single digit is right, and it sits in the correct slot | only one digit is in the right place
        one number is corect and wel placed | 1 correct, right place | one right digit in the right position
        One digit is correct. It is well placed. | exactly one digit is correct and placed correctly
        one correct number in its correct place | One digit matches and is in place
        one is well placed and the rest are wrong | a digit is correct and in the proper location
        1 number right, position right | one is correct, and not misplaced | One digit is correct in both value and position
        1 bull | a bull | 1A0B | 1S | 1R | 1 red | 1 black | +1 | Fermi | ● | 🔴 | 1 exact | 1B 0W | one strike
        un chiffre est correct et bien placé | un bon chiffre à la bonne place | 1 chiffre bien placé
        un seul chiffre est bon et il est à sa place | un número es correcto y está en su lugar
        Un dígito correcto en la posición correcta | una cifra es correcta y está bien ubicada
        Eine Zahl ist richtig und an der richtigen Stelle | eine Ziffer stimmt und ist richtig platziert
        Eine Zahl ist korrekt und am richtigen Platz | 一个号码正确，而且位置正确 | 1个数字正确且位置正确
        有一个数字和位置都正确 | 一個號碼正確且位置正確""",
    (0, 1): """
        One number is correct but wrongly placed | one digit is right but in the wrong place
        1 correct, wrong place | one is correct but misplaced | One digit is correct but not in the right spot
        one number is correct but isn't well placed | one digit is in the code but in another position
        One digit is right but out of place | one correct digit, incorrectly placed
        one digit is correct but its position is wrong | One is right, but it belongs somewhere else
        one is correct but in a different position | one number is correct but in worng place
        one digit is right but not in its place | One digit is correct, but the position is not
        One number is correct but placed wrong | one is correct but not placed correctly
        one number is correct but placed in the wrong spot | a correct digit in a wrong position
        1 cow | 0A1B | 1W | 1 white | -1 | Pico | ○ | ⚪ | 0S 1B | one ball | no bulls and 1 cow
        un chiffre est correct mais mal placé | un chiffre est bon mais n'est pas à la bonne place
        un chiffre correct à une mauvaise position | un número es correcto pero está mal colocado
        un dígito es correcto pero no está en su lugar | Un número correcto en una posición incorrecta
        un número es correcto pero está en otra posición | Eine Zahl ist richtig, aber falsch platziert
        eine Ziffer ist korrekt, aber nicht an der richtigen Stelle | eine Zahl stimmt, steht aber an einer falschen Position
        一个号码正确，但是位置不正确 | 一个数字对但位置错 | 有1个数字正确，但不在正确的位置""",
    (0, 2): """
        Two numbers are correct but wrongly placed | two are right, but both sit in the wrong spot
        two digits are correct but neither is in the right place | 2 correct, 0 in the right position
        Two digits are right, none well placed | two correct digits, both misplaced
        two numbers are correct but they are not in the right positions | Pico Pico | 2 cows | ○○
        deux chiffres sont corrects mais mal placés | deux chiffres sont bons mais aucun n'est bien placé
        dos números son correctos pero ambos están mal ubicados
        Zwei Zahlen sind richtig, aber beide an der falschen Stelle | 两个号码正确，但是位置都不正确""",
    (2, 0): """
        2 correct, both in the right place | Two digits are correct and both are well placed
        two are right and neither is misplaced | Fermi Fermi | 2 bulls, 0 cows | bulls: 2, cows: 0 | +2
        deux chiffres corrects, tous les deux bien placés | 两个数字正确，位置也都正确""",
    (1, 1): """
        one is right, another is misplaced | two digits are correct, one of them in the right position
        One digit is right and in its place, another is right but misplaced.
        two are correct but only one is well placed | 1 correct, 1 misplaced
        Two numbers are correct, one is well placed and the other is wrongly placed
        two digits are right: one in place, the other not | two are correct but one is in the wrong place
        one well placed and one misplaced | 1 right place, 1 wrong place | 2 correct digits, 1 correct position
        One digit is in the right place and one more is in the code | two of the four digits are correct, one in place
        one is correct and well placed; one is correct but wrongly placed | two digits, one well placed and one misplaced
        Two digits are right. One of them is in the right place. | 1 exact, 1 partial | 2 total, 1 exact
        1A1B | 1a 1b | A1B1 | 1S 1B | 1B 1W | 1R 1W | 1B1C | B:1 W:1 | 1 red, 1 white | +1 -1 | +1-1 | +-
        Fermi Pico | pico, fermi | ●○ | ⚫⚪ | 🟢🟡⬛⬛ | 🐂🐄 | a bull and a cow | 1 strike 1 ball | BW | (1, 1) | 1/1
        black=1 white=1 | 1 black peg and 1 white peg | 1● 1○ | 1 taureau, 1 vache | 1 fija y 1 pica
        deux chiffres sont corrects, dont un bien placé | un chiffre est bien placé et un autre est mal placé
        dos números son correctos, pero solo uno está en su lugar | uno bien colocado y otro mal colocado
        zwei Ziffern sind richtig, davon eine an der richtigen Stelle | 1 schwarz, 1 weiß
        两个号码正确，其中一个位置正确 | 一个数字位置正确，另一个位置错误""",
    (1, 3): """
        four are correct, one in the right place | all four digits are correct but only one is well placed
        All digits are right, but just one is in its place | one is in place, the others are misplaced
        quatre chiffres sont corrects mais un seul est bien placé""",
    (1, 2): """
        three digits are correct, two of them misplaced | 1 correct, 2 misplaced | 1A2B | 1 red, 2 white
        one is well placed and two others are correct but misplaced | 2 cows, 1 bull | 2W 1B | ○●○
        three are correct: one is in place and the others are not""",
    (0, 4): "all digits are correct but in the wrong places | all correct, none in place",
    (4, 0): "win | all correct | all digits are correct and well placed | 4A0B",
}


def cases(table):
    return [
        (text.strip(), meant)
        for meant, texts in table.items()
        for line in texts.splitlines()
        for text in line.split("|")
        if text.strip()
    ]


@pytest.mark.parametrize(("text", "feedback"), cases(FEEDBACKS))
@pytest.mark.parametrize("layout", ["1234 {}", "1 2 3 4: {}", "(1,2,3,4)\n{}"])
def test_feedback(layout, text, feedback):
    solution = solve(layout.format(text))
    assert [(clue.guess, clue.feedback) for clue in solution.clues] == [("1234", feedback)]
    assert not solution.ignored


@pytest.mark.parametrize(
    "text",
    [
        "two digits are correct",
        "at least one digit is well placed",
        "one or two are in the right place",
        "one is correct but oddly placed",
        "one is correct but shifted",
        "the first digit is correct and well placed",
        "not all are in the right place",
        "three are correct, one well placed and one misplaced",
        "no digit is in the right place",
        "too high",
        "???",
    ],
)
def test_a_feedback_that_leaves_a_doubt_is_named_and_not_guessed(text):
    solution = solve(f"5678 one digit is correct and well placed\n1234 {text}")
    assert [clue.guess for clue in solution.clues] == ["5678"]
    assert [each.line for each in solution.ignored] == [2]


@pytest.mark.parametrize(
    ("other", "feedback"), [("0A1B", (0, 2)), ("1S", (0, 2)), ("1W", (2, 0)), ("0B 1C", (2, 0))]
)
def test_b_is_settled_by_the_whole_puzzle(other, feedback):
    assert solve(f"1234 2B\n5678 {other}").clues[0].feedback == feedback


def test_b_alone_is_not_guessed():
    with pytest.raises(BadInput, match="B may be"):
        solve("1234 2B\n5678 1B")


@pytest.mark.parametrize(
    ("other", "feedback"),
    [("one is correct but misplaced", (1, 1)), ("0 correct, 1 misplaced", (2, 1))],
)
def test_whether_correct_includes_misplaced_is_settled_and_said(other, feedback):
    solution = solve(f"1234 2 correct, 1 misplaced\n5678 {other}")
    assert solution.clues[0].feedback == feedback
    assert any("misplaced ones" in each for each in solution.assumed)


CONDITIONS = {
    "3x10n": """
        No repeated digits. | All digits are different | Digits do not repeat | No digit appears twice
        Each digit is used only once | The digits are distinct. | No duplicates! | Digits can't be repeated
        Find the 3-digit code with no repeated digits | The code has three different digits
        No two digits are the same | Repeats are not allowed | (no repeats) | Note: no digit repeats
        Les chiffres sont tous différents | sans répétition | Los dígitos no se repiten | sin números repetidos
        Keine Ziffer kommt doppelt vor | Alle Ziffern sind verschieden | 数字不重复 | 三个数字各不相同""",
    "3x10": "Digits may repeat | Repeats are allowed | The code can start with 0 | 数字可以重复",
    "3x10/first=123456789": """
        No leading zero | The code does not start with 0 | The first digit is not zero | It cannot begin with a zero
        Le code ne commence pas par zéro | No empieza por cero | keine führende Null | 首位不能是0""",
    "3x6": """
        Digits are from 1 to 6 | The digits are between 1 and 6. | Uses digits 1-6 | Each digit is 1 to 6
        Les chiffres vont de 1 à 6 | dígitos entre 1 y 6 | Ziffern von 1 bis 6 | 数字是1到6""",
    "3x9": "There are no zeros | The code does not contain 0",
    "3x10/sum=12": """
        The digits add up to 12 | The sum of the digits is 12. | Sum of all three digits = 12 | The digits total twelve
        La somme des chiffres est 12 | La suma de los dígitos es 12 | Die Quersumme ist 12 | 数字之和为12""",
    "3x10/parity=odd": """
        The code is odd | It is an odd number | The last digit is odd | Le nombre est impair
        El código es un número impar | Die Zahl ist ungerade | 密码是奇数""",
    "3x10/digits=02468": "All digits are even | Every digit is even | Todos los dígitos son pares",
    "3x6n/parity=even": "The code is even, uses digits 1 to 6 and has no repeats.",
}


@pytest.mark.parametrize(("text", "game"), cases(CONDITIONS))
def test_conditions(text, game):
    solution = solve(f"123 0 1\n{text}")
    assert (solution.game, solution.ignored) == (game, [])
    assert solution.conditions


@pytest.mark.parametrize(
    "text",
    [
        "It is my birth year",
        "The code is a prime number.",
        "The sum of the first two digits is 9",
        "The sum of the digits is even",
        "The sum of the digits is greater than 10",
        "Two digits are even",
        "One digit is repeated",
        "The first and last digits are different",
        "The first digit is larger than the last",
        "The second digit is 4",
        "There is no 7 in the code",
        "The code is not even a little bit random",
        "The number is between 200 and 500",
        "The code has 5 digits",
        "one digit is correct and well placed",
        "Divisible by 3",
        "C'est mon année de naissance",
        "密码是我的生日",
    ],
)
def test_a_condition_that_is_not_understood_is_named(text):
    solution = solve(f"123 0 1\n\n\n\n{text}")
    assert solution.game == "3x10"
    assert {each.line for each in solution.ignored} == {5}


@pytest.mark.parametrize(
    "text",
    [
        "Can you crack the code?",
        "Only 2% get it right!",
        "CRACK THE CODE",
        "What is the code?",
        "Good luck, and no cheating",
        "Puzzle #42",
        "99% will fail! Answer in 30 seconds.",
        "Share with your friends 😀",
        "Here are the clues:",
        "Answer: ???",
        "Trouvez le code",
    ],
)
@pytest.mark.parametrize("layout", ["{}\n123 0 1", "123\none is right but misplaced\n{}"])
def test_chatter_changes_nothing(layout, text):
    solution = solve(layout.format(text))
    assert (solution.game, solution.ignored) == ("3x10", [])
    assert [clue.feedback for clue in solution.clues] == [(0, 1)]
