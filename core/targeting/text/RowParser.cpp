#include "core/targeting/text/RowParser.h"

#include "core/targeting/text/Numbers.h"

#include <span>
#include <utility>

namespace propscope::targeting {
namespace {

using Numbers = std::array<double, 4>;

constexpr Text kSpaces = " \t\r\n";
constexpr Text kRowSeparators = " \t\r\n,=";
constexpr std::array<Text, 3> kVectorNames{"X", "Y", "Z"};
constexpr std::array<Text, 4> kQuaternionNames{"X", "Y", "Z", "W"};
constexpr std::array<Text, 3> kAngleNames{"Pitch", "Yaw", "Roll"};

std::vector<Text> wordsOf(Text text, Text separators)
{
    std::vector<Text> words;
    for (std::size_t start = text.find_first_not_of(separators); start != Text::npos;) {
        const std::size_t end = text.find_first_of(separators, start);
        words.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return words;
}

bool hasWord(Text text, std::initializer_list<Text> wanted)
{
    return std::ranges::any_of(wordsOf(text, " \t\r\n,=()"), [wanted](Text word) {
        return std::ranges::any_of(wanted, [word](Text name) { return equalsIgnoringCase(word, name); });
    });
}

bool spellsAngles(Text text)
{
    return hasWord(text, {"Pitch", "Yaw", "Roll", "P", "R"});
}

Result<Numbers> bareNumbers(Text text, std::span<const Text> names, Text field)
{
    // With commas only they separate, so that "1,5 2" is not taken for three numbers.
    const std::vector<Text> words = wordsOf(text, text.contains(',') ? "," : kSpaces);
    if (words.size() != names.size() || std::ranges::none_of(text, isDigit))
        return notATransform(text, field);
    Numbers numbers{};
    for (std::size_t i = 0; i < words.size(); ++i) {
        const Result<double> number = parseNumber(words[i], concat(field, ".", names[i]));
        if (!number)
            return std::unexpected(number.error());
        numbers.at(i) = *number;
    }
    return numbers;
}

/// A name may be cut to its first letter. Without defaults, every name must be there.
Result<Numbers> namedNumbers(Text text, std::span<const Text> names, const std::optional<Numbers>& defaults, Text field)
{
    const std::vector<Text> words = wordsOf(text, kRowSeparators);
    if (words.size() % 2 != 0 || (!defaults && words.size() != 2 * names.size()))
        return notATransform(text, field);
    Numbers numbers = defaults.value_or(Numbers());
    std::array<bool, 4> seen{};
    for (std::size_t i = 0; i < words.size(); i += 2) {
        const auto name = std::ranges::find_if(names, [word = words[i]](Text known) {
            return equalsIgnoringCase(word, known) || equalsIgnoringCase(word, known.substr(0, 1));
        });
        if (name == names.end())
            return unknownMember(words[i], field);
        const auto index = static_cast<std::size_t>(name - names.begin());
        if (std::exchange(seen.at(index), true))
            return notATransform(text, field);
        const Result<double> number = parseNumber(words[i + 1], concat(field, ".", *name));
        if (!number)
            return std::unexpected(number.error());
        numbers.at(index) = *number;
    }
    return numbers;
}

} // namespace

std::optional<Row> rowLabelled(Text label)
{
    constexpr Text prefix = "Relative";
    if (equalsIgnoringCase(label.substr(0, prefix.size()), prefix))
        label.remove_prefix(prefix.size());
    if (equalsIgnoringCase(label, "Location") || equalsIgnoringCase(label, "Translation"))
        return Row::Location;
    if (equalsIgnoringCase(label, "Rotation"))
        return Row::Rotation;
    if (equalsIgnoringCase(label, "Scale") || equalsIgnoringCase(label, "Scale3D"))
        return Row::Scale;
    return std::nullopt;
}

Vector rowValues(const Placement& placement, Row row)
{
    if (row == Row::Rotation)
        return {placement.rotation.roll, placement.rotation.pitch, placement.rotation.yaw};
    return row == Row::Location ? placement.location : placement.scale;
}

void setRowValues(Placement& placement, Row row, const Vector& values)
{
    if (row == Row::Rotation)
        placement.rotation = {.pitch = values.y, .yaw = values.z, .roll = values.x};
    else
        (row == Row::Location ? placement.location : placement.scale) = values;
}

bool spellsRotation(Text text)
{
    return spellsAngles(text) || hasWord(text, {"W"});
}

Result<Placement> parseRow(Text text, Row row, Placement base, Text field)
{
    text = trimmed(text);
    const bool bracketed = text.starts_with('(') && text.ends_with(')');
    const Text inner = bracketed ? trimmed(text.substr(1, text.size() - 2)) : text;
    if (text.empty() || inner.find_first_of("()") != Text::npos)
        return notATransform(text, field);

    const bool named = inner.empty() || inner.contains('=') || spellsAngles(inner);
    const bool quaternion = row == Row::Rotation && named && !spellsAngles(inner);
    std::span<const Text> names = row == Row::Rotation ? kAngleNames : kVectorNames;
    if (quaternion)
        names = kQuaternionNames;
    const double unit = row == Row::Scale ? 1 : 0;
    const std::optional<Numbers> defaults = bracketed ? std::optional(Numbers{unit, unit, unit, 1}) : std::nullopt;
    const Result<Numbers> numbers =
        named ? namedNumbers(inner, names, defaults, field) : bareNumbers(inner, names, field);
    if (!numbers)
        return std::unexpected(numbers.error());

    const Numbers& n = *numbers;
    if (row != Row::Rotation) {
        setRowValues(base, row, {n[0], n[1], n[2]});
        return base;
    }
    const Result<Rotator> rotator = quaternion ? checkedQuaternion(n, field) : Rotator{n[0], n[1], n[2]};
    if (!rotator)
        return std::unexpected(rotator.error());
    base.rotation = *rotator;
    return base;
}

std::unexpected<Message> notATransform(Text text, Text field)
{
    return std::unexpected(
        Message(Phrase("not-a-transform",
                       "%1: \"%2\" is not a transform. Expected text such as (X=1,Y=2,Z=3) or 0,0,500|10,20,30|1,1,1."),
                field, excerptOf(text)));
}

std::unexpected<Message> unknownMember(Text name, Text field)
{
    return std::unexpected(Message(Phrase("unknown-member", "%1 has no member \"%2\"."), field, excerptOf(name)));
}

} // namespace propscope::targeting
