#include "core/readers/dumps/dumper7/SdkLines.h"

#include "core/readers/dumps/compiled/Compiled.h"

#include <charconv>

namespace propscope::dumper7 {
namespace {

using compiled::takeLastName;

bool dropPrefix(Text& text, Text prefix)
{
    if (!text.starts_with(prefix))
        return false;
    text = trimmed(text.substr(prefix.size()));
    return true;
}

bool dropSuffix(Text& text, Text suffix)
{
    if (!text.ends_with(suffix))
        return false;
    text = trimmed(text.substr(0, text.size() - suffix.size()));
    return true;
}

/// Splits at the commas that are outside any brackets.
std::vector<Text> splitArguments(Text list)
{
    std::vector<Text> arguments;
    int depth = 0;
    std::size_t start = 0;
    for (std::size_t i = 0; i < list.size(); ++i) {
        depth += (list[i] == '<' || list[i] == '(') - (list[i] == '>' || list[i] == ')');
        if (list[i] == ',' && depth == 0) {
            arguments.push_back(trimmed(list.substr(start, i - start)));
            start = i + 1;
        }
    }
    if (const Text last = trimmed(list.substr(start)); !last.empty())
        arguments.push_back(last);
    return arguments;
}

/// The SDK spells a delegate by its signature, and puts `class` or `struct` before every name but an enum's.
std::string valueSpelling(Text type)
{
    if (type.starts_with("TMulticast") || (type.starts_with("FMulticast") && type.contains("DelegateProperty")))
        return "FMulticastDelegate";
    if (type.starts_with("TDelegate") || type.starts_with("FDelegateProperty"))
        return "FDelegate";
    const std::string spelling = compiled::tidySpelling(type);
    const bool isEnum = !type.empty() && type.front() >= 'A' && type.front() <= 'Z' &&
                        std::ranges::all_of(spelling, isNameCharacter) && !type.ends_with("Property_");
    if (spelling == "TSoftClassPtr<UClass>")
        return "TSoftClassPtr<UObject>";
    return isEnum ? concat("enum ", spelling) : spelling;
}

std::string spellingOf(Text type)
{
    Text inner = type;
    const Text container = takeUntil(inner, '<');
    const bool isMap = container == "TMap";
    if ((!isMap && container != "TArray" && container != "TSet" && container != "TOptional") || !dropSuffix(inner, ">"))
        return valueSpelling(type);
    std::vector<std::string> parts;
    for (const Text argument : splitArguments(inner)) {
        // TOptional has a second argument that only the SDK needs.
        if (isMap || parts.empty())
            parts.push_back(valueSpelling(argument));
    }
    return concat(container, "<", joined(parts, ","), ">");
}

/// No value for the remarks that stand where the flags would, such as "Fixing Size After Last Property".
std::optional<PropertyFlags> flagsOfList(Text list)
{
    PropertyFlags flags;
    while (!list.empty()) {
        const Text word = trimmed(takeUntil(list, ','));
        if (!std::ranges::all_of(word, isNameCharacter))
            return std::nullopt;
        if (const auto flag = flagNamed(word))
            flags |= *flag;
    }
    return flags;
}

/// A member whose name clashes with one of UObject's own gets a number.
Text reflectedName(Text name)
{
    static constexpr Text renamed[] = {"Name_0", "Class_0", "Flags_0", "Index_0", "Outer_0"};
    return std::ranges::find(renamed, name) == std::end(renamed) ? name : name.substr(0, name.size() - 2);
}

std::string decimalSize(Text size)
{
    std::uint32_t number = 0;
    if (!size.starts_with("0x"))
        return std::string(size);
    std::from_chars(size.data() + 2, size.data() + size.size(), number, 16);
    return std::to_string(number);
}

/// Outputs are passed by pointer, so a pointer is an object only if it points straight at a UObject class.
bool pointsAtObject(Text pointee)
{
    return dropPrefix(pointee, "class ") && !pointee.ends_with('*') && !takeLastName(pointee).starts_with('F');
}

Parameter readParameter(Text text, Pool& pool)
{
    Parameter parameter;
    parameter.name = pool.keep(takeLastName(text));
    const bool isConst = dropPrefix(text, "const ");
    if (dropSuffix(text, "&")) {
        parameter.passing = isConst ? Passing::ConstReference : Passing::Output;
    } else if (Text pointee = text; dropSuffix(pointee, "*") && !pointsAtObject(pointee)) {
        parameter.passing = Passing::Output;
        text = pointee;
    }
    parameter.type = pool.keep(spellingOf(text));
    return parameter;
}

/// The place of the bracket that the last character closes.
std::size_t openingBracket(Text text)
{
    int depth = 0;
    for (std::size_t i = text.size(); i-- > 0;) {
        depth += (text[i] == ')') - (text[i] == '(');
        if (depth == 0)
            return i;
    }
    return Text::npos;
}

} // namespace

std::optional<TypeDecl> readTypeLine(Text line, Pool& pool)
{
    TypeDecl type;
    if (dropPrefix(line, "enum "))
        type.kind = TypeKind::Enum;
    else if (dropPrefix(line, "struct "))
        type.kind = TypeKind::Struct;
    else if (!dropPrefix(line, "class "))
        return std::nullopt;

    if (const std::size_t colon = line.find(" : "); colon != Text::npos) {
        Text bases = line.substr(colon);
        Text parent = takeUntil(bases, ',');
        type.parent = pool.keep(takeLastName(parent));
        line = trimmed(line.substr(0, colon));
    }
    dropSuffix(line, " final");
    type.name = pool.keep(takeLastName(line));
    return type.name.empty() ? std::nullopt : std::optional(type);
}

MemberLine readMemberLine(Text line, Pool& pool)
{
    const std::size_t comment = line.find("// 0x");
    if (comment == Text::npos || comment == 0)
        return {};
    Text declaration = trimmed(line.substr(0, comment));
    // The flags are in the innermost brackets that follow the size.
    const std::size_t sizeEnd = line.find(")(", comment);
    if (sizeEnd == Text::npos || !line.ends_with(')') || !dropSuffix(declaration, ";"))
        return {.member = std::nullopt, .damaged = true};
    Text list = line.substr(line.rfind('(') + 1);
    const auto flags = flagsOfList(takeUntil(list, ')'));
    if (!flags)
        return {};

    Text width;
    Text size;
    if (const std::size_t colon = declaration.rfind(" : "); colon != Text::npos) {
        width = trimmed(declaration.substr(colon + 3));
        declaration = declaration.substr(0, colon);
    } else if (declaration.contains('[') && dropSuffix(declaration, "]")) {
        size = declaration.substr(declaration.rfind('[') + 1);
        declaration.remove_suffix(size.size() + 1);
    }
    const Text name = takeLastName(declaration);
    if (name.empty() || declaration.empty())
        return {.member = std::nullopt, .damaged = true};

    static const PropertyFlags printed = compiled::alwaysPrintedFlags();
    PropertyDecl member = compiled::memberWithFlags(pool, reflectedName(name), *flags, printed);
    member.type = pool.keep(spellingOf(declaration));
    member.bitWidth = pool.keep(width);
    member.arraySize = pool.keep(decimalSize(size));
    return {.member = member};
}

std::optional<FunctionLine> readFunctionLine(Text line, Pool& pool)
{
    FunctionLine read;
    FunctionDecl& function = read.function;
    dropSuffix(line, ";");
    dropSuffix(line, "{");
    if (dropSuffix(line, " const"))
        function.traits |= MemberTrait::Const;
    if (dropPrefix(line, "static "))
        function.traits |= MemberTrait::Static;
    const std::size_t bracket = line.ends_with(')') ? openingBracket(line) : Text::npos;
    // These types mark the helpers that Dumper-7 adds to UObject and its like.
    if (bracket == Text::npos || line.contains("std::") || line.contains("EClassCastFlags"))
        return std::nullopt;

    Text head = line.substr(0, bracket);
    const Text name = takeLastName(head);
    if (dropSuffix(head, "::"))
        read.owner = takeLastName(head);
    if (dropSuffix(head, "::"))
        takeLastName(head);
    if (name.empty() || head.empty())
        return std::nullopt;

    std::vector<Parameter> parameters;
    for (const Text argument : splitArguments(line.substr(bracket + 1, line.size() - bracket - 2)))
        parameters.push_back(readParameter(argument, pool));
    dropPrefix(head, "const ");
    function.name = pool.keep(name);
    function.returnType = head == "void" ? Text() : pool.keep(spellingOf(head));
    function.parameters = pool.keep(parameters);
    return read;
}

} // namespace propscope::dumper7
