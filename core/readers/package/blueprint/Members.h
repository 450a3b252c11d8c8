#pragma once

#include "core/model/Declarations.h"

/// What the two forms of a Blueprint, the package and the text export, have in common.
namespace propscope::asset {

struct MetadataEntry {
    std::string key;
    std::string value;
};
using Metadata = std::vector<MetadataEntry>;

/// Empty if the key is absent.
Text valueIn(const Metadata& metadata, Text key);
Markup toMarkup(const Metadata& metadata, Pool& pool);

/// The three parts of an FEdGraphPinType that name a single value's type.
struct PinValue {
    std::string category;
    std::string subCategory;
    /// The path of the class, struct or enum. Empty if there is none.
    std::string object;
};

/// EPinContainerType.
enum class PinContainer : std::uint8_t { None, Array, Set, Map };

struct PinType {
    /// The key, if this is a map.
    PinValue value;
    PinValue mapped;
    PinContainer container = PinContainer::None;
};

/// As a TypeSpelling.
std::string spell(const PinType& type);

/// A variable, struct member or parameter, before its text goes into the pool.
struct Variable {
    std::string name;
    std::string type;
    std::string defaultValue;
    std::string repNotify;
    /// Such as COND_OwnerOnly. Empty where the source gives none.
    std::string replicationCondition;
    Metadata metadata;
    /// An entry of NewVariables that gives no flags has these.
    PropertyFlags flags = PropertyFlag::Edit;
    PropertyFlags known = ~kLinkTimeFlags;
    std::int32_t arraySize = 1;
    PropertyRole role = PropertyRole::Variable;
    MemberTraits traits;
    Line line;
    Guid guid;
};

/// Completes an entry of NewVariables as the compiler would, and marks the flags that only the compiler can tell.
void applyPinType(Variable& variable, const PinType& type);
PropertyDecl toDeclaration(const Variable& variable, Pool& pool);

/// EFunctionFlags, by bit position.
enum class FunctionFlag : std::uint8_t {
    Event = 11,
    Static = 13,
    Ubergraph = 15,
    Delegate = 20,
    BlueprintCallable = 26,
    BlueprintPure = 28,
    Const = 30,
};
using FunctionFlags = EnumSet<FunctionFlag>;

struct Function {
    std::string name;
    /// Those without the Parm flag are locals.
    std::vector<Variable> variables;
    Metadata metadata;
    FunctionFlags flags;
    Line line;
};

FunctionDecl toDeclaration(const Function& function, Pool& pool);

/// Reads a value of EBlueprintType. The default is not saved, so empty text means Normal.
BlueprintType blueprintTypeNamed(Text enumerator);

} // namespace propscope::asset
