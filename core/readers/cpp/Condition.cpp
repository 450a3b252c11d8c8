#include "core/readers/cpp/Condition.h"

#include <array>
#include <charconv>

namespace propscope::cpp {
namespace {

constexpr Branch kRead{Visibility::Read};
constexpr Branch kHidden{Visibility::Hidden};
constexpr Branch kDead{Visibility::Dead};
constexpr Branch kEditorOnlyData{Visibility::Read, Guard::EditorOnlyData};
constexpr Branch kWithEditor{Visibility::Read, Guard::WithEditor};

struct KnownCondition {
    Text name;
    Branch body;
    Branch otherwise;
    /// Where the release is not known, the first after the last one that is known to lack it.
    EngineVersion since;
};

constexpr KnownCondition kKnownConditions[] = {
    {"WITH_EDITORONLY_DATA", kEditorOnlyData, kEditorOnlyData},
    {"WITH_EDITOR", kWithEditor, kWithEditor},
    {"WITH_HOT_RELOAD", kRead, kHidden},
    {"WITH_ENGINE", kRead, kHidden, {5, 0}},
    {"WITH_COREUOBJECT", kRead, kHidden, {5, 0}},
    {"WITH_VERSE_VM", kRead, kRead, {5, 4}},
    {"WITH_TESTS", kRead, kRead, {5, 5}},
};
constexpr EngineVersion kEvaluatesVersionsSince{5, 5};
constexpr EngineVersion kIgnoresNegatedNumbersSince{5, 1};

bool takeSymbol(Text& rest, char symbol)
{
    rest = trimmed(rest);
    if (!rest.starts_with(symbol))
        return false;
    rest.remove_prefix(1);
    return true;
}

Condition constantCondition(bool holds)
{
    return holds ? Condition{kRead, kDead} : Condition{kDead, kRead};
}

/// The engine's patch number is taken as 0.
std::optional<bool> compareVersion(Text macro, Text arguments, EngineVersion version)
{
    std::array<int, 3> wanted{};
    char separator = '(';
    for (int& number : wanted) {
        if (!takeSymbol(arguments, std::exchange(separator, ',')))
            return {};
        const Text digits = takeWord(arguments);
        if (std::from_chars(digits.data(), digits.data() + digits.size(), number).ec != std::errc())
            return {};
    }
    const std::array actual{version.majorNumber, version.minorNumber, 0};
    if (macro == "UE_VERSION_OLDER_THAN")
        return actual < wanted;
    if (macro == "UE_VERSION_NEWER_THAN")
        return actual > wanted;
    if (macro == "UE_VERSION_NEWER_THAN_OR_EQUAL")
        return actual >= wanted;
    return {};
}

/// UnrealHeaderTool looks at the first token only.
Condition asHeaderTool(Text rest, EngineVersion version)
{
    const bool negated = takeSymbol(rest, '!');
    const Text name = takeWord(rest);
    Condition result{kHidden, kHidden};
    if (name == "0" || name == "1") {
        result = constantCondition((name == "1") != (negated && version < kIgnoresNegatedNumbersSince));
        result.dependsOnVersion = negated;
    } else if (name == "CPP") {
        result = negated ? Condition{kRead, kHidden} : Condition{kHidden, kRead};
    } else if (const std::optional<bool> holds = compareVersion(name, rest, version)) {
        if (version >= kEvaluatesVersionsSince)
            result = constantCondition(*holds != negated);
        result.dependsOnVersion = true;
    } else if (const auto* known = std::ranges::find(kKnownConditions, name, &KnownCondition::name);
               known != std::end(kKnownConditions) && !negated) {
        if (version >= known->since)
            result = {known->body, known->otherwise};
        result.dependsOnVersion = known->since != EngineVersion();
    }
    return result;
}

Condition forAllBranches(Text rest)
{
    const bool hasAlternatives = rest.contains("||");
    const Text name = takeWord(rest);
    if (name == "0" && !hasAlternatives)
        return constantCondition(false);
    return name == "1" && trimmed(rest).empty() ? constantCondition(true) : Condition{kRead, kRead};
}

/// Whether the expression's terms, split at `separator`, include (`any`) or all are an editor macro.
bool namesEditor(Text expression, char separator, Text prefix, bool any)
{
    while (!expression.empty()) {
        std::string term(takeUntil(expression, separator));
        std::erase_if(term, [](char c) { return isSpace(c) || c == '(' || c == ')'; });
        if (term.empty())
            continue;
        const Text name = term.starts_with(prefix) ? Text(term).substr(prefix.size()) : Text();
        if ((name == "WITH_EDITOR" || name == "WITH_EDITORONLY_DATA" || name == "UE_EDITOR") == any)
            return any;
    }
    return !any;
}

void markEditorBuild(Text expression, Condition& condition)
{
    if (!expression.contains("_EDITOR"))
        return;
    const bool hasAlternatives = expression.contains('|');
    const bool negatesGroup = expression.contains("!(");
    if (!negatesGroup && namesEditor(expression, hasAlternatives ? '|' : '&', "", !hasAlternatives))
        condition.body.guards |= Guard::EditorBuild;
    if (!expression.contains('&') && namesEditor(expression, '|', "!", true))
        condition.otherwise.guards |= Guard::EditorBuild;
}

/// Block comments and line continuations may stand before the first token.
Text withoutLeadingNoise(Text expression)
{
    while (true) {
        expression.remove_prefix(std::min(expression.find_first_not_of(" \t\r\n\\"), expression.size()));
        const std::size_t end = expression.starts_with("/*") ? expression.find("*/", 2) : Text::npos;
        if (end == Text::npos)
            return expression;
        expression.remove_prefix(end + 2);
    }
}

} // namespace

Text takeWord(Text& rest)
{
    while (!rest.empty() && isSpace(rest.front()))
        rest.remove_prefix(1);
    const Text word(rest.begin(), std::ranges::find_if_not(rest, isNameCharacter));
    rest.remove_prefix(word.size());
    return word;
}

Condition classifyCondition(Text expression, Reading reading, EngineVersion version)
{
    expression = withoutLeadingNoise(expression);
    expression = expression.substr(0, std::min(expression.find("//"), expression.find("/*")));
    Condition result =
        reading == Reading::AsHeaderTool ? asHeaderTool(expression, version) : forAllBranches(expression);
    markEditorBuild(expression, result);
    return result;
}

} // namespace propscope::cpp
