#include "core/readers/header/VariableReader.h"

#include "core/readers/header/MarkupReader.h"
#include "core/readers/header/Spelling.h"

namespace propscope::header {
namespace {

/// In one declaration. Each name repeats the type, so without a limit the work could grow with the square.
constexpr std::size_t kMostNames = 256;

/// One name of a declaration, with all that belongs to it.
struct Variable {
    Range type;
    const Token* name = nullptr;
    Range arraySize;
    Range bitWidth;
    Range value;
    MemberTraits traits;
    /// The token after all that.
    const Token* end = nullptr;
    bool isInMacro = false;
};

bool isLayoutMacro(const Token* at)
{
    if (!at[1].is('(') || !at[1].isClosed())
        return false;
    const Text name = at->text();
    return name.starts_with("LAYOUT_FIELD") || name.starts_with("LAYOUT_ARRAY") ||
           name.starts_with("LAYOUT_BITFIELD") || name.starts_with("LAYOUT_MUTABLE_");
}

Range withoutParentheses(Range range)
{
    const bool isWrapped = !range.empty() && range.first->is('(') && range.first->next() == range.last;
    return isWrapped ? Range::inside(range.first) : range;
}

Variable readLayoutMacro(const Token* macro)
{
    Range arguments = Range::inside(macro + 1);
    Variable variable{
        .type = withoutParentheses(cpp::takeArgument(arguments)), .end = macro[1].next(), .isInMacro = true};
    if (const Range name = cpp::takeArgument(arguments); name.size() == 1 && name.first->isName())
        variable.name = name.first;
    const Text form = macro->text();
    if (form.contains("_ARRAY"))
        variable.arraySize = cpp::takeArgument(arguments);
    if (form.contains("_BITFIELD"))
        variable.bitWidth = cpp::takeArgument(arguments);
    if (form.contains("_INITIALIZED"))
        variable.value = cpp::takeArgument(arguments);
    if (form.contains("_EDITORONLY"))
        variable.traits |= MemberTrait::EditorOnlyData;
    return variable;
}

/// Whether a line of an initialiser looks like the next declaration, as it does when the semicolon is missing.
bool startsDeclaration(const Token* at)
{
    const Token& previous = at[-1];
    const bool afterOperand = previous.is(Kind::Number) || previous.is(Kind::String) || previous.is(')') ||
                              previous.is('}') || (previous.isName() && !previous.is("new"));
    return afterOperand && at->isWord() && at->line() != previous.line() &&
           (at[1].isWord() || at[1].is('*') || at[1].is('<'));
}

bool startsDeclarator(const Token* at)
{
    while (at->is('*') || at->is('&'))
        ++at;
    return at->isName() && (at[1].is('=') || at[1].is(';') || at[1].is(',') || at[1].is('{') || at[1].is('['));
}

Range readInitialiser(const Token* first)
{
    const Token* at = first;
    // A `<` may be a comparison, so a comma inside one still ends the value if a name with its own `=` follows.
    for (int angles = 0; !at->is(';') && !cpp::isBoundary(at) && !startsDeclaration(at); at = at->next()) {
        if (at->isLeftOpen())
            break;
        if (at->is(',') && (angles <= 0 || (startsDeclarator(at + 1) && at[2].is('='))))
            break;
        angles += at->is('<') ? 1 : at->is('>') ? -1 : 0;
    }
    return {first, at};
}

Range readBitWidth(const Token* first)
{
    const Token* at = first;
    if (at->is(Kind::Number) || at->isName() || (at->is('(') && at->isClosed()))
        at = at->next();
    return {first, at};
}

/// `{1.f}` reads as 1.f, but `{}` and `{1, 2}` keep their braces.
Range bracedValue(const Token* brace)
{
    Range inside = Range::inside(brace);
    const Range first = cpp::takeArgument(inside);
    return first.empty() || first.last != brace->partner() ? Range{brace, brace->next()} : first;
}

Variable readDeclarator(Range type, const Token* name)
{
    Variable variable{type, name};
    const Token* at = name + 1;
    for (const Token* first = at; at->is('[') && at->isClosed(); at = at->next())
        variable.arraySize = {first + 1, at->partner()};
    if (at->line() == name->line())
        at = cpp::skipDecoration(at);
    if (at->is(':')) {
        variable.bitWidth = readBitWidth(at + 1);
        at = variable.bitWidth.last;
    }
    if (at->is('=')) {
        variable.value = readInitialiser(at + 1);
        at = variable.value.last;
    } else if (at->is('{') && at->isClosed()) {
        variable.value = bracedValue(at);
        at = at->next();
    }
    variable.end = at;
    return variable;
}

/// The name after the comma that ends `previous`. The stars of `A* X, *Y` belong to each name alone.
std::optional<Variable> readNextDeclarator(const Variable& previous, std::string& stars)
{
    if (!previous.end->is(','))
        return {};
    stars.clear();
    const Token* at = previous.end + 1;
    for (; at->is('*') || at->is('&'); ++at)
        stars += at->text();
    return at->isName() ? std::optional(readDeclarator(previous.type, at)) : std::nullopt;
}

/// The token after the last name of the declaration that `variable` begins.
const Token* endOfNames(const Variable& variable)
{
    const Token* end = variable.end;
    for (std::string stars; const auto next = readNextDeclarator({.end = end}, stars);)
        end = next->end;
    return end;
}

/// Only one branch of an `#if` inside the value was read, and another may be the one that is built.
bool dependsOnBuild(const Variable& variable)
{
    if (variable.value.empty() || variable.value.back().line() == variable.name->line())
        return false;
    return Text(variable.name->end(), variable.value.back().end()).contains("#if");
}

PropertyDecl keepVariable(const Variable& variable, TypeSpelling type, Access access, Output& output)
{
    PropertyDecl property{.name = output.keep(variable.name->text()),
                          .type = type,
                          .arraySize = output.keep(variable.arraySize),
                          .bitWidth = output.keep(variable.bitWidth),
                          .defaultValue = output.keep(dependsOnBuild(variable) ? Range() : variable.value),
                          .line = variable.name->line(),
                          .access = access,
                          .traits = variable.traits | output.traitsAt(*variable.name)};
    if (!variable.isInMacro)
        property.declarator = output.spanInExcerpt({variable.name, variable.end});
    if (!variable.type.empty() && variable.type.first->is(Kind::Static))
        property.traits |= MemberTrait::Static;
    if (!variable.value.empty())
        property.traits |= MemberTrait::Initialised;
    return property;
}

/// Adds the names that follow `variable` in its declaration, and returns the token after the last.
const Token* readFurtherNames(Variable variable, const PropertyDecl& first, std::vector<PropertyDecl>& list,
                              Output& output)
{
    const Text plainType = first.type.substr(0, first.type.find_last_not_of("*&") + 1);
    std::string stars;
    for (std::size_t count = 1; const std::optional<Variable> next = readNextDeclarator(variable, stars); ++count) {
        variable = *next;
        if (count >= kMostNames)
            continue;
        const TypeSpelling type = stars.empty() ? plainType : output.keep(concat(plainType, stars));
        list.push_back(keepVariable(variable, type, first.access, output));
        list.back().markup = first.markup;
        list.back().comment = first.comment;
    }
    return variable.end;
}

bool isSizeWord(const Token& token)
{
    return token.is("unsigned") || token.is("signed") || token.is("long") || token.is("short");
}

/// Returns the token after the type that starts at `at`, or `at` if none does.
const Token* skipType(const Token* at)
{
    const Token* const first = at;
    while (at->is(Kind::Const) || at->is(Kind::Modifier) || at->is(Kind::Static) || at->isClassKey() ||
           at->is(Kind::Scope))
        ++at;
    while (at[1].isName() && at[2].isName() && at[2].line() == at->line() && isSizeWord(*at))
        ++at;
    while (at->isName()) {
        at = at[1].is('<') ? cpp::skipTemplateArguments(at + 1) : at + 1;
        if (at->is(Kind::Scope)) {
            ++at;
            continue;
        }
        while (at->is('*') || at->is('&') || at->is(Kind::Const))
            ++at;
        return at;
    }
    return first;
}

/// The name is null if there is no whole variable here.
Variable readReflectedVariable(const Token* at)
{
    while (!isLayoutMacro(at)) {
        const bool isBareMacro = cpp::looksLikeMacro(*at) && at->text().starts_with("PRAGMA_");
        const Token* after = at->is(';') || at->is(Kind::Modifier) || isBareMacro ? at + 1 : cpp::skipDecoration(at);
        if (after == at)
            break;
        at = after;
    }
    if (isLayoutMacro(at))
        return readLayoutMacro(at);
    const Token* name = skipType(at);
    if (name == at || !name->isName() || name[1].is('('))
        return {.end = at};
    const Variable variable = readDeclarator({at, name}, name);
    // In `float` + `FVector Next;` the second line is another declaration, not the missing name.
    const bool startsNext =
        variable.end == name + 1 && !variable.end->is(';') && !variable.end->is(',') &&
        (name->line() != name[-1].line() || (variable.end->line() == name->line() && !cpp::isBoundary(variable.end)));
    return startsNext ? Variable{.end = at} : variable;
}

/// The comment stands before the macro, after it, or before a UE_DEPRECATED(version, "text") that precedes it.
Text keepPropertyComment(const Token* macro, Output& output)
{
    constexpr std::ptrdiff_t deprecationLength = 6;
    Text comment = output.keepComment(*macro);
    if (comment.empty())
        comment = output.keepComment(*macro[1].next());
    if (comment.empty() && macro - output.list().first() >= deprecationLength &&
        macro[-deprecationLength].is("UE_DEPRECATED"))
        comment = output.keepComment(macro[-deprecationLength]);
    return comment;
}

} // namespace

const Token* readProperty(const Token* macro, Access access, Members& members, Output& output)
{
    const Variable variable = readReflectedVariable(macro[1].next());
    if (!variable.name) {
        output.warn(*macro, Phrase("incomplete-property",
                                   "This UPROPERTY was left out: no type and name of a variable follow it."));
        return variable.end;
    }
    const Token* end = endOfNames(variable);
    const Markup markup = readMarkup(macro, end->is(';') ? end + 1 : end, output);
    PropertyDecl property = keepVariable(variable, keepType(variable.type, output), access, output);
    property.markup = markup;
    property.comment = keepPropertyComment(macro, output);
    members.properties.push_back(property);
    if (end != variable.end) {
        output.warn(*variable.name, {Phrase("several-names", "UnrealHeaderTool allows one name in a UPROPERTY. %1 and "
                                                             "the names after it were each given its specifiers."),
                                     property.name});
        readFurtherNames(variable, property, members.properties, output);
    }
    if (!end->is(';') && !end->isLeftOpen())
        output.warn(end[-1], {Phrase("missing-semicolon", "A semicolon is missing after %1."), property.name});
    return end;
}

const Token* readPlainMember(Range type, const Token* name, Access access, Members& members, Output& output)
{
    const Variable variable = readDeclarator(type, name);
    const Token* end = endOfNames(variable);
    const Markup markup = output.keepExcerpt({type.first, end->is(';') ? end + 1 : end});
    PropertyDecl member = keepVariable(variable, keepType(variable.type, output), access, output);
    member.markup = markup;
    member.comment = output.keepComment(*type.first);
    members.plainMembers.push_back(member);
    return readFurtherNames(variable, member, members.plainMembers, output);
}

const Token* readPlainMacro(const Token* macro, Access access, Members& members, Output& output)
{
    if (isLayoutMacro(macro)) {
        if (const Variable variable = readLayoutMacro(macro); variable.name) {
            const Markup markup = output.keepExcerpt({macro, variable.end});
            members.plainMembers.push_back(keepVariable(variable, keepType(variable.type, output), access, output));
            members.plainMembers.back().markup = markup;
        }
    }
    return macro[1].next();
}

} // namespace propscope::header
