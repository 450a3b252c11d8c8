#include "core/readers/dumps/compiled/Compiled.h"

namespace propscope::compiled {
namespace {

constexpr std::pair<Text, TypeSpelling> kPlainKinds[] = {
    {"Bool", "bool"},           {"Byte", "uint8"},
    {"Int8", "int8"},           {"Int16", "int16"},
    {"Int", "int32"},           {"UnsizedInt", "int32"},
    {"Int64", "int64"},         {"UInt16", "uint16"},
    {"UInt32", "uint32"},       {"UnsizedUInt", "uint32"},
    {"UInt64", "uint64"},       {"Float", "float"},
    {"Double", "double"},       {"LargeWorldCoordinatesReal", "double"},
    {"Str", "FString"},         {"Utf8Str", "FUtf8String"},
    {"AnsiStr", "FAnsiString"}, {"Name", "FName"},
    {"Text", "FText"},
};

Access accessOf(PropertyFlags flags)
{
    if (flags.has(PropertyFlag::NativeAccessSpecifierPrivate))
        return Access::Private;
    return flags.has(PropertyFlag::NativeAccessSpecifierProtected) ? Access::Protected : Access::Public;
}

Text interfaceNameOf(Pool& pool, Text className)
{
    return className.starts_with('U') ? pool.keep(concat("I", className.substr(1))) : className;
}

} // namespace

void addType(FileContents& contents, const DraftType& draft)
{
    Pool& pool = contents.pool;
    TypeDecl type = draft.decl;
    if (type.kind == TypeKind::Interface && type.name.starts_with('U')) {
        contents.types.emplace_back(type).kind = TypeKind::Class;
        type.name = interfaceNameOf(pool, type.name);
        const bool isRoot = type.parent == "UInterface" || type.parent == "UObject";
        type.parent = isRoot ? Text() : interfaceNameOf(pool, type.parent);
    }
    type.properties = pool.keep(draft.properties);
    type.functions = pool.keep(draft.functions);
    type.interfaces = pool.keep(draft.interfaces);
    type.enumerators = pool.keep(draft.enumerators);
    contents.types.push_back(type);
}

PropertyDecl memberWithFlags(Pool& pool, Text reflectedName, PropertyFlags flags, PropertyFlags mask)
{
    constexpr Text suffix = "_DEPRECATED";
    // Only members declared in C++ have an access flag, and only they need the suffix.
    constexpr PropertyFlags native{PropertyFlag::NativeAccessSpecifierPublic,
                                   PropertyFlag::NativeAccessSpecifierProtected,
                                   PropertyFlag::NativeAccessSpecifierPrivate};
    const bool lostSuffix =
        flags.has(PropertyFlag::Deprecated) && flags.hasAny(native) && !reflectedName.ends_with(suffix);

    PropertyDecl member;
    member.name = lostSuffix ? pool.keep(concat(reflectedName, suffix)) : pool.keep(reflectedName);
    member.givenFlags = flags;
    member.givenMask = mask | flags;
    member.access = accessOf(flags);
    if (flags.has(PropertyFlag::EditorOnly))
        member.traits |= MemberTrait::EditorOnlyData;
    return member;
}

void Signature::add(const Parameter& parameter, PropertyFlags flags)
{
    if (flags.has(PropertyFlag::ReturnParm)) {
        m_result = parameter.type;
        return;
    }
    Parameter& added = m_parameters.emplace_back(parameter);
    if (flags.has(PropertyFlag::OutParm))
        added.passing = flags.has(PropertyFlag::ConstParm) ? Passing::ConstReference : Passing::Output;
}

void Signature::applyTo(FunctionDecl& function, Pool& pool) const
{
    function.parameters = pool.keep(m_parameters);
    function.returnType = m_result;
}

PropertyFlags alwaysPrintedFlags()
{
    using enum PropertyFlag;
    constexpr PropertyFlags later{NonNullable, RequiredParm, ExperimentalExternalObjects, Virtual};
    PropertyFlags printed;
    for (const FlagInfo& info : allFlags()) {
        if (info.flag <= NativeAccessSpecifierPrivate)
            printed |= info.flag;
    }
    return printed.without(later);
}

std::optional<TypeSpelling> plainTypeOfKind(Text kind)
{
    for (const auto& [each, type] : kPlainKinds) {
        if (each == kind)
            return type;
    }
    return std::nullopt;
}

std::string tidySpelling(Text type)
{
    std::string spelling;
    while (!(type = trimmed(type)).empty()) {
        const auto length = static_cast<std::size_t>(std::ranges::find_if_not(type, isNameCharacter) - type.begin());
        const Text piece = type.substr(0, std::max<std::size_t>(length, 1));
        type.remove_prefix(piece.size());
        if (type.starts_with("::") && !type.starts_with("::Type")) {
            type.remove_prefix(2);
            continue;
        }
        if (piece == "class")
            continue;
        if (length > 0 && !spelling.empty() && isNameCharacter(spelling.back()))
            spelling += ' ';
        spelling += piece;
    }
    return spelling;
}

bool hasWord(Text list, Text word)
{
    for (std::size_t at = list.find(word); at != Text::npos; at = list.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || !isNameCharacter(list[at - 1])) && (end == list.size() || !isNameCharacter(list[end])))
            return true;
    }
    return false;
}

Text takeLastName(Text& text)
{
    text = trimmed(text);
    std::size_t start = text.size();
    while (start > 0 && isNameCharacter(text[start - 1]))
        --start;
    const Text name = text.substr(start);
    text = trimmed(text.substr(0, start));
    return name;
}

} // namespace propscope::compiled
