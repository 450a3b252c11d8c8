#include "core/readers/dumps/generated/Symbol.h"

namespace propscope::generated {
namespace {

constexpr std::size_t kLongestOuterName = 256;

constexpr std::pair<Text, SymbolKind> kSymbolKinds[] = {
    {"UClass_", SymbolKind::Class},
    {"UScriptStruct_", SymbolKind::Struct},
    {"UEnum_", SymbolKind::Enum},
    {"UFunction_", SymbolKind::Function},
    {"UDelegateFunction_", SymbolKind::Delegate},
    {"USparseDelegateFunction_", SymbolKind::Delegate},
    {"UPackage__Script_", SymbolKind::Package},
};

Text withoutSuffix(Text text, Text suffix)
{
    return text.ends_with(suffix) ? text.substr(0, text.size() - suffix.size()) : text;
}

} // namespace

std::optional<Symbol> Symbol::parse(Text identifier)
{
    if (!identifier.starts_with(kSymbolPrefix))
        return std::nullopt;
    identifier.remove_prefix(kSymbolPrefix.size());
    identifier = withoutSuffix(withoutSuffix(identifier, "_Statics"), "_NoRegister");
    for (const auto& [prefix, kind] : kSymbolKinds) {
        if (identifier.size() > prefix.size() && identifier.starts_with(prefix))
            return Symbol{kind, identifier.substr(prefix.size())};
    }
    return std::nullopt;
}

std::string OuterNames::declaredName(const Symbol& symbol) const
{
    if (symbol.kind == SymbolKind::Delegate)
        return concat("F", withoutOuter(withoutSuffix(symbol.name, "__DelegateSignature")));
    return std::string(symbol.kind == SymbolKind::Enum ? withoutOuter(symbol.name) : symbol.name);
}

Text OuterNames::withoutOuter(Text name) const
{
    const std::string head = lowered(name.substr(0, kLongestOuterName));
    for (std::size_t at = head.rfind('_'); at != Text::npos && at > 0; at = head.rfind('_', at - 1)) {
        if (m_names.contains(Text(head).substr(0, at)))
            return name.substr(at + 1);
    }
    return name.substr(name.find('_') + 1);
}

} // namespace propscope::generated
