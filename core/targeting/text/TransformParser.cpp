#include "core/targeting/text/TransformParser.h"

#include "core/base/QtText.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <utility>

namespace propscope::targeting {
namespace {

constexpr Text kStructName = "FGameplayAbilityTargetingLocationInfo";

struct Member {
    std::string name;
    std::string value;
};
using Members = std::vector<Member>;

std::optional<Field> fieldNamed(Text name)
{
    const auto found =
        std::ranges::find_if(kFields, [name](Field field) { return equalsIgnoringCase(name, fieldName(field)); });
    return found == kFields.end() ? std::nullopt : std::optional(*found);
}

/// `(A=1,B=(C=2),D="x,y")`.
std::optional<Members> exportedMembers(Text text)
{
    if (!text.ends_with(')'))
        return std::nullopt;
    Members members;
    std::size_t start = 1;
    int depth = 0;
    bool quoted = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (quoted && c == '\\')
            ++i;
        quoted = quoted != (c == '"');
        if (quoted)
            continue;
        depth += c == '(' ? 1 : c == ')' ? -1 : 0;
        if (depth > 1 || (depth == 1 && c != ','))
            continue;
        if (Text member = trimmed(text.substr(start, i - start)); !member.empty()) {
            const Text name = trimmed(takeUntil(member, '='));
            members.push_back({std::string(name), std::string(trimmed(member))});
        }
        start = i + 1;
        if (depth == 0)
            return start == text.size() ? std::optional(members) : std::nullopt;
    }
    return std::nullopt;
}

/// `{"Tagged": [[name, value], ...]}`. Rows such as Mobility are copied along with a transform, and are skipped.
Members taggedMembers(Text text)
{
    Members members;
    const QJsonArray rows = QJsonDocument::fromJson(toQString(text).toUtf8()).object().value("Tagged").toArray();
    for (const auto& row : rows) {
        std::string name = row.toArray().at(0).toString().remove(' ').toStdString();
        if (rowLabelled(name) || fieldNamed(name))
            members.push_back({std::move(name), row.toArray().at(1).toString().toStdString()});
    }
    return members;
}

/// `Translation: ... Rotation: ... Scale ...`. Empty unless the text begins with a label.
Members labelledMembers(Text text)
{
    Members members;
    while (!text.empty()) {
        const auto length = static_cast<std::size_t>(std::ranges::find_if_not(text, isNameCharacter) - text.begin());
        const Text word = text.substr(0, std::max<std::size_t>(length, 1));
        text.remove_prefix(word.size());
        if (rowLabelled(word)) {
            members.push_back({std::string(word), {}});
            text = trimmed(text);
            if (text.starts_with(':') || text.starts_with('='))
                text.remove_prefix(1);
        } else if (members.empty()) {
            break;
        } else {
            members.back().value += word;
        }
    }
    return members;
}

/// `tx,ty,tz|pitch,yaw,roll|sx,sy,sz`.
Members barredMembers(Text text)
{
    Members members;
    if (std::ranges::count(text, '|') == 2) {
        for (const char* name : {"Translation", "Rotation", "Scale"})
            members.push_back({name, std::string(takeUntil(text, '|'))});
    }
    return members;
}

/// Empty for a lone row, and for what is no transform.
Members membersOf(Text text)
{
    if (text.starts_with('{'))
        return taggedMembers(text);
    if (!text.starts_with('('))
        return text.contains('|') ? barredMembers(text) : labelledMembers(text);
    const Members members = exportedMembers(text).value_or(Members());
    const bool isComposite = std::ranges::any_of(
        members, [](const Member& member) { return rowLabelled(member.name) || fieldNamed(member.name); });
    return isComposite ? members : Members();
}

bool listsFields(const Members& members)
{
    return std::ranges::any_of(members, [](const Member& member) { return fieldNamed(member.name).has_value(); });
}

Result<Placement> readRows(const Members& members, const Placement& base, Text field)
{
    Result<Placement> placement = base;
    std::array<bool, kRows.size()> seen{};
    for (const auto& [name, value] : members) {
        const std::optional<Row> row = rowLabelled(name);
        if (!row)
            return unknownMember(name, field);
        if (std::exchange(seen.at(std::to_underlying(*row)), true))
            return std::unexpected(Message(Phrase("repeated-member", "%1 has %2 twice."), field, name));
        placement = parseRow(value, *row, *placement, concat(field, ".", name));
        if (!placement)
            break;
    }
    return placement;
}

Result<Placement> readLoneRow(Text text, Text field, Placement base, Row vectorRow)
{
    if (text == "()")
        return Placement();
    if (spellsRotation(text))
        return parseRow(text, Row::Rotation, base, field);
    if (vectorRow != Row::Rotation)
        return parseRow(text, vectorRow, base, field);
    const Result<Placement> vector = parseRow(text, Row::Location, {}, field);
    if (!vector)
        return std::unexpected(vector.error());
    setRowValues(base, Row::Rotation, vector->location);
    return base;
}

Result<Placement> readPlainTransform(Text text, Text field, const Placement& base, Row vectorRow)
{
    const Members members = membersOf(text);
    if (members.empty())
        return readLoneRow(text, field, base, vectorRow);
    // Export text leaves out what has its default value; the other forms leave out what was not copied.
    return readRows(members, text.starts_with('(') ? Placement() : base, field);
}

std::string unquoted(Text text)
{
    if (text.size() < 2 || !text.starts_with('"') || !text.ends_with('"'))
        return std::string(text);
    std::string plain;
    for (std::size_t i = 1; i + 1 < text.size(); ++i) {
        const bool escaped = text[i] == '\\';
        const char c = text[escaped ? ++i : i];
        plain += escaped && c == 'n' ? '\n' : escaped && c == 'r' ? '\r' : c;
    }
    return plain;
}

/// "GA_Fire_C" of `/Script/Engine.BlueprintGeneratedClass'/Game/GA_Fire.GA_Fire_C'`.
std::string objectNameOf(Text path)
{
    path = path.substr(0, path.find_last_not_of("'\"") + 1);
    return std::string(path.substr(path.find_last_of("./:'\"") + 1));
}

Result<void> readField(Field field, Text value, const Scene& base, Scene& scene)
{
    const std::string plain = unquoted(value);
    const bool isNull = isNone(plain);
    switch (field) {
    case Field::LocationType:
        if (const auto type = parseLocationType(plain, fieldName(field)))
            scene.locationType = *type;
        else
            return std::unexpected(type.error());
        break;
    case Field::LiteralTransform:
        if (const auto literal = readPlainTransform(trimmed(value), fieldName(field), {}, Row::Location))
            scene.literalTransform = *literal;
        else
            return std::unexpected(literal.error());
        break;
    case Field::SourceActor:
        scene.sourceActor = isNull ? std::nullopt : std::optional(base.sourceActor.value_or(Placement()));
        break;
    case Field::SourceComponent:
        scene.sourceComponent = isNull ? std::nullopt : std::optional(base.sourceComponent.value_or(Component()));
        break;
    case Field::SourceSocketName: scene.sourceSocketName = isNull ? "" : plain; break;
    case Field::SourceAbility: scene.sourceAbility = isNull ? "" : objectNameOf(plain); break;
    }
    return {};
}

} // namespace

Result<Placement> parseTransform(Text text, Text field, const Placement& base, Row vectorRow)
{
    if (!spellsStruct(text))
        return readPlainTransform(trimmed(text), field, base, vectorRow);
    const Result<Scene> scene = parseStruct(text);
    if (!scene)
        return std::unexpected(Message(Phrase("in-field", "%1: %2"), field, scene.error().translated().toStdString()));
    return scene->literalTransform;
}

bool spellsStruct(Text text)
{
    return listsFields(membersOf(trimmed(text)));
}

Result<Scene> parseStruct(Text text, const Scene& base)
{
    text = trimmed(text);
    const Members members = membersOf(text);
    if (!listsFields(members))
        return notATransform(text, kStructName);
    Scene scene = text.starts_with('(') ? Scene{.targets = base.targets} : base;
    for (const auto& [name, value] : members) {
        const std::optional<Field> field = fieldNamed(name);
        if (!field)
            return unknownMember(name, kStructName);
        if (const Result<void> read = readField(*field, value, base, scene); !read)
            return std::unexpected(read.error());
    }
    return scene;
}

} // namespace propscope::targeting
