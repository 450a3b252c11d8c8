#include "core/readers/dumps/generated/Definition.h"

#include "core/readers/dumps/compiled/Compiled.h"

namespace propscope::generated {
namespace {

constexpr std::pair<Text, Part> kPartSuffixes[] = {
    {"_Inner", Part::Element},   {"_ElementProp", Part::Element},   {"_ValueProp", Part::Element},
    {"_Key_KeyProp", Part::Key}, {"_Underlying", Part::Underlying},
};

struct KindSpelling {
    Text kind;
    /// `%` stands for the name of the type that the definition refers to.
    Text spelling;
};

constexpr KindSpelling kKindSpellings[] = {
    {"Struct", "struct %"},
    {"Enum", "enum %"},
    {"Object", "%*"},
    {"WeakObject", "TWeakObjectPtr<%>"},
    {"LazyObject", "TLazyObjectPtr<%>"},
    {"SoftObject", "TSoftObjectPtr<%>"},
    {"AssetObject", "TSoftObjectPtr<%>"},
    {"SoftClass", "TSoftClassPtr<%>"},
    {"AssetClass", "TSoftClassPtr<%>"},
    {"Delegate", "%"},
    {"MulticastDelegate", "%"},
    {"InlineMulticastDelegate", "%"},
    {"SparseMulticastDelegate", "%"},
};

Text kindOf(const Statement& statement)
{
    for (const Text enumeration : {"EPropertyGenFlags", "EPropertyClass"}) {
        if (const Text kind = statement.wordAfter(enumeration); !kind.empty())
            return kind;
    }
    constexpr Text suffix = "Property";
    const Text constructed = statement.wordAfter("RF_MarkAsNative");
    if (constructed.starts_with('U') && constructed.ends_with(suffix))
        return constructed.substr(1, constructed.size() - suffix.size() - 1);
    return {};
}

/// A member may itself be called Foo_Inner; the part of a container Foo has that symbol but not that name.
void findWhole(Definition& definition)
{
    if (definition.symbol.substr(kPropertyPrefix.size()) == definition.name)
        return;
    for (const auto& [suffix, part] : kPartSuffixes) {
        if (definition.symbol.ends_with(suffix)) {
            definition.part = part;
            definition.whole = definition.symbol.substr(0, definition.symbol.size() - suffix.size());
        }
    }
}

Text detailOf(const Statement& statement, Text kind)
{
    if (kind == "FieldPath")
        return statement.wordBefore("StaticClass");
    const Text storage = kind == "Bool" ? statement.wordAfter("sizeof") : Text();
    return storage == "bool" ? Text() : storage;
}

Text setterWrapperOf(const Statement& statement)
{
    for (const Text word : statement.wordsStarting("Set")) {
        if (word.ends_with("_WrapperImpl"))
            return word;
    }
    return {};
}

/// A class property names the pointer's class and the base of the classes it may hold, in an order that varies.
std::string spellClassReference(const Definition& definition)
{
    Text base = "UObject";
    bool pointsToUClass = false;
    for (const Symbol& reference : definition.references) {
        if (reference.name == "UClass")
            pointsToUClass = true;
        else if (reference.name != "UObject")
            base = reference.name;
    }
    const Text pointee = pointsToUClass ? "UClass" : base;
    if (definition.isObjectPtr)
        return concat("TObjectPtr<", pointee, ">");
    if (definition.flags.has(PropertyFlag::UObjectWrapper) || (pointsToUClass && base != "UObject"))
        return concat("TSubclassOf<", base, ">");
    return concat(pointee, "*");
}

} // namespace

std::optional<Definition> readDefinition(const Statement& statement)
{
    Definition definition;
    definition.symbol = statement.wordBefore("=");
    definition.kind = kindOf(statement);
    std::vector<std::string> strings = statement.strings();
    const auto flags = statement.hexNumber();
    if (!definition.symbol.starts_with(kPropertyPrefix) || definition.kind.empty() || strings.empty() ||
        strings.front().empty() || !flags)
        return std::nullopt;

    definition.name = std::move(strings.front());
    definition.flags = PropertyFlags::fromBits(*flags);
    definition.line = statement.line;
    definition.detail = detailOf(statement, definition.kind);
    definition.setterWrapper = setterWrapperOf(statement);
    definition.isObjectPtr = statement.has("ObjectPtr");
    definition.isStaticArray = statement.has("CPP_ARRAY_DIM");
    for (const Text word : statement.wordsStarting(kSymbolPrefix)) {
        if (const auto symbol = Symbol::parse(word); symbol && !word.ends_with("_Statics"))
            definition.references.push_back(*symbol);
    }
    findWhole(definition);
    if (const Text outer = statement.wordAfter("EC_InternalUseOnlyConstructor"); outer.starts_with(kPropertyPrefix)) {
        definition.whole = outer;
        definition.part = definition.symbol.ends_with("_KeyProp") ? Part::Key : Part::Element;
    }
    return definition;
}

Speller::Speller(const Scope& scope, const OuterNames& outers) : m_outers(outers)
{
    for (const Definition& definition : scope.definitions) {
        if (definition.part != Part::Whole)
            m_parts[{definition.whole, definition.part}] = &definition;
    }
}

std::string Speller::spell(const Definition& definition) const
{
    const Text kind = definition.kind;
    if (kind == "Map")
        return concat("TMap<", spellPart(definition, Part::Key), ",", spellPart(definition, Part::Element), ">");
    if (kind == "Array" || kind == "Set" || kind == "Optional")
        return concat("T", kind, "<", spellPart(definition, Part::Element), ">");
    return spellValue(definition);
}

std::string Speller::spellPart(const Definition& container, Part part) const
{
    const auto found = m_parts.find({container.symbol, part});
    if (found == m_parts.end())
        return std::string(compiled::kUnknownType);
    // Only an optional may hold a container.
    const Definition& inner = *found->second;
    const bool nests = container.kind == "Optional" && inner.kind != "Optional";
    return nests ? spell(inner) : spellValue(inner);
}

std::string Speller::spellValue(const Definition& definition) const
{
    const Text kind = definition.kind;
    const bool refers = !definition.references.empty();
    const std::string target =
        refers ? m_outers.declaredName(definition.references.front()) : std::string(compiled::kUnknownType);
    if (kind == "Class")
        return spellClassReference(definition);
    if (kind == "Object" && definition.isObjectPtr)
        return concat("TObjectPtr<", target, ">");
    if (kind == "WeakObject" && definition.flags.has(PropertyFlag::AutoWeak))
        return concat("TAutoWeakObjectPtr<", target, ">");
    if (kind == "Byte" && refers)
        return concat("TEnumAsByte<", target, ">");
    if (kind == "Interface")
        return concat("TScriptInterface<I", Text(target).substr(target.empty() ? 0 : 1), ">");
    if (kind == "FieldPath")
        return concat("TFieldPath<", definition.detail, ">");
    if (const auto plain = compiled::plainTypeOfKind(kind))
        return std::string(*plain);

    const KindSpelling* known = std::ranges::find(kKindSpellings, kind, &KindSpelling::kind);
    if (known == std::end(kKindSpellings))
        return concat("F", kind, "Property");
    return std::string(known->spelling).replace(known->spelling.find('%'), 1, target);
}

} // namespace propscope::generated
