#pragma once

#include "core/base/Text.h"

#include <cstdint>
#include <optional>
#include <set>

namespace propscope::generated {

inline constexpr Text kSymbolPrefix = "Z_Construct_";
inline constexpr Text kPropertyPrefix = "NewProp_";

enum class SymbolKind : std::uint8_t { Class, Struct, Enum, Function, Delegate, Package };

/// A `Z_Construct_U<Kind>_<name>` identifier, without _Statics or _NoRegister.
struct Symbol {
    SymbolKind kind = SymbolKind::Class;
    /// An enum's, function's or delegate's begins with that of its module or class.
    Text name;

    static std::optional<Symbol> parse(Text identifier);
    auto operator<=>(const Symbol&) const = default;
};

/// The modules and classes that a file mentions. Any name may hold underscores, so only they tell where
/// `My_Module_EMy_Enum` divides.
class OuterNames {
public:
    void add(Text name) { m_names.insert(lowered(name)); }
    /// The name by which a header refers to the type.
    std::string declaredName(const Symbol& symbol) const;

private:
    Text withoutOuter(Text name) const;

    std::set<std::string, std::less<>> m_names;
};

} // namespace propscope::generated
