#include "core/model/PropertyType.h"

#include <optional>

namespace propscope {
namespace {

template <typename Value>
struct Named {
    Text name;
    Value value;
};

template <typename Value, std::size_t Count>
std::optional<Value> valueNamed(const Named<Value> (&table)[Count], Text name)
{
    for (const Named<Value>& row : table) {
        if (row.name == name)
            return row.value;
    }
    return std::nullopt;
}

constexpr Named<ValueKind> kBuiltInKinds[] = {
    {"bool", ValueKind::Bool},
    {"float", ValueKind::Float},
    {"int32", ValueKind::Int32},
    {"FString", ValueKind::String},
    {"FName", ValueKind::Name},
    {"FText", ValueKind::LocalisedText},
    {"double", ValueKind::Double},
    {"uint8", ValueKind::UInt8},
    {"int", ValueKind::Int32},
    {"int8", ValueKind::Int8},
    {"int16", ValueKind::Int16},
    {"int64", ValueKind::Int64},
    {"uint16", ValueKind::UInt16},
    {"uint32", ValueKind::UInt32},
    {"uint64", ValueKind::UInt64},
    {"signed", ValueKind::Int32},
    {"signed int", ValueKind::Int32},
    {"unsigned", ValueKind::UInt32},
    {"unsigned int", ValueKind::UInt32},
    {"FLargeWorldCoordinatesReal", ValueKind::Double},
    {"FUtf8String", ValueKind::NarrowString},
    {"FAnsiString", ValueKind::NarrowString},
    {"FDelegate", ValueKind::Delegate},
    {"FMulticastDelegate", ValueKind::MulticastDelegate},
};

struct Wrapping {
    Wrapper wrapper;
    ValueKind kind;
};

constexpr Named<Wrapping> kWrappers[] = {
    {"TObjectPtr", {Wrapper::ObjectPtr, ValueKind::Object}},
    {"TSubclassOf", {Wrapper::SubclassOf, ValueKind::Class}},
    {"TEnumAsByte", {Wrapper::EnumAsByte, ValueKind::Enum}},
    {"TWeakObjectPtr", {Wrapper::WeakPtr, ValueKind::Object}},
    {"TSoftObjectPtr", {Wrapper::SoftPtr, ValueKind::Object}},
    {"TSoftClassPtr", {Wrapper::SoftPtr, ValueKind::Class}},
    {"TScriptInterface", {Wrapper::ScriptInterface, ValueKind::Interface}},
    {"TLazyObjectPtr", {Wrapper::LazyPtr, ValueKind::Object}},
    {"TAutoWeakObjectPtr", {Wrapper::AutoWeakPtr, ValueKind::Object}},
    {"TNonNullPtr", {Wrapper::NonNullPtr, ValueKind::Object}},
    {"TAssetPtr", {Wrapper::SoftPtr, ValueKind::Object}},
    {"TAssetSubclassOf", {Wrapper::SoftPtr, ValueKind::Class}},
    {"TFieldPath", {Wrapper::None, ValueKind::FieldPath}},
    {"TInstancedStruct", {Wrapper::None, ValueKind::Struct}},
};

constexpr Named<Container> kContainers[] = {
    {"TArray", Container::Array},
    {"TMap", Container::Map},
    {"TSet", Container::Set},
    {"TOptional", Container::Optional},
    {"TMemoryImageArray", Container::Array},
    {"TMemoryImageMap", Container::Map},
};

bool takePrefix(Text& text, Text prefix)
{
    if (!text.starts_with(prefix))
        return false;
    text.remove_prefix(prefix.size());
    return true;
}

Text withoutConst(Text text)
{
    constexpr Text word = "const";
    text = trimmed(text);
    takePrefix(text, "const ");
    if (text.size() > word.size() && text.ends_with(word) && !isNameCharacter(text[text.size() - word.size() - 1]))
        text.remove_suffix(word.size());
    return trimmed(text);
}

struct Template {
    Text name;
    Text arguments;
};

std::optional<Template> asTemplate(Text text)
{
    if (!text.ends_with('>'))
        return std::nullopt;
    const std::size_t open = text.find('<');
    if (open == Text::npos)
        return std::nullopt;
    return Template{trimmed(text.substr(0, open)), text.substr(open + 1, text.size() - open - 2)};
}

/// A name with the kind that an elaborating keyword gives it.
ValueType parseName(Text text)
{
    ValueType value;
    text = withoutConst(text);
    if (takePrefix(text, "struct "))
        value.kind = ValueKind::Struct;
    else if (takePrefix(text, "enum "))
        value.kind = ValueKind::Enum;
    takePrefix(text, "class ");
    takePrefix(text, "::");
    value.name = text;
    return value;
}

ValueType parsePointer(Text pointee)
{
    const Text name = parseName(pointee).name;
    // Every UObject class starts with U or A, so any other pointer is no property type.
    const bool mayBeClass = (name.starts_with('U') || name.starts_with('A') || name.starts_with('/')) &&
                            name.find_first_of("<*") == Text::npos;
    return {
        .name = name, .kind = mayBeClass ? ValueKind::Object : ValueKind::Unsupported, .wrapper = Wrapper::RawPointer};
}

ValueType parseValue(Text text)
{
    text = withoutConst(text);
    if (text.ends_with('*'))
        return parsePointer(text.substr(0, text.size() - 1));
    if (auto generic = asTemplate(text)) {
        const auto wrapping = valueNamed(kWrappers, generic->name);
        if (!wrapping)
            return {.name = generic->name, .kind = ValueKind::Unsupported};
        if (wrapping->kind == ValueKind::Struct)
            return {.name = "FInstancedStruct", .kind = ValueKind::Struct};
        const Text name = parseName(takeTemplateArgument(generic->arguments)).name;
        return {.name = name, .kind = wrapping->kind, .wrapper = wrapping->wrapper};
    }
    if (text == "FScriptInterface")
        return {.name = "IInterface", .kind = ValueKind::Interface, .wrapper = Wrapper::ScriptInterface};
    if (const auto builtIn = valueNamed(kBuiltInKinds, text))
        return {.name = text, .kind = *builtIn};
    return parseName(text);
}

} // namespace

Text takeTemplateArgument(Text& arguments)
{
    int depth = 0;
    std::size_t end = 0;
    for (; end < arguments.size() && (depth > 0 || arguments[end] != ','); ++end)
        depth += arguments[end] == '<' ? 1 : arguments[end] == '>' ? -1 : 0;
    const Text argument = arguments.substr(0, end);
    arguments.remove_prefix(std::min(end + 1, arguments.size()));
    return argument;
}

PropertyType parsePropertyType(Text spelling)
{
    auto generic = asTemplate(withoutConst(spelling));
    const auto container = generic ? valueNamed(kContainers, generic->name) : std::nullopt;
    if (!container)
        return {.value = parseValue(spelling)};
    if (*container == Container::Optional && !trimmed(generic->arguments).starts_with("TOptional")) {
        PropertyType inner = parsePropertyType(generic->arguments);
        inner.container = Container::Optional;
        return inner;
    }
    PropertyType type{.container = *container};
    if (*container == Container::Map)
        type.key = parseValue(takeTemplateArgument(generic->arguments));
    type.value = parseValue(takeTemplateArgument(generic->arguments));
    return type;
}

} // namespace propscope
