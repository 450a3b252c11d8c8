#include "core/readers/package/blueprint/Members.h"

namespace propscope::asset {
namespace {

struct PinCategory {
    Text name;
    /// The spelling of a plain type, or what stands before and after the object's path.
    Text before;
    Text after;
    bool namesObject = false;
};

constexpr PinCategory kPinCategories[] = {
    {"bool", "bool"},
    {"int", "int32"},
    {"int64", "int64"},
    {"float", "float"},
    {"double", "double"},
    {"name", "FName"},
    {"string", "FString"},
    {"text", "FText"},
    {"delegate", "FDelegate"},
    {"mcdelegate", "FMulticastDelegate"},
    {"fieldpath", "TFieldPath<FProperty>"},
    {"byte", "TEnumAsByte<", ">", true},
    {"enum", "enum ", "", true},
    {"struct", "struct ", "", true},
    {"object", "", "*", true},
    {"class", "TSubclassOf<", ">", true},
    {"interface", "TScriptInterface<", ">", true},
    {"softobject", "TSoftObjectPtr<", ">", true},
    {"softclass", "TSoftClassPtr<", ">", true},
    // The names of soft references until UE 4.17.
    {"asset", "TSoftObjectPtr<", ">", true},
    {"assetclass", "TSoftClassPtr<", ">", true},
};

std::string spellValue(const PinValue& value)
{
    const std::string category = lowered(value.category);
    if (category == "real")
        return equalsIgnoringCase(value.subCategory, "float") ? "float" : "double";
    if (category == "byte" && value.object.empty())
        return "uint8";
    const auto* known = std::ranges::find(kPinCategories, category, &PinCategory::name);
    if (known == std::end(kPinCategories))
        return value.category.empty() ? "None" : value.category;
    if (!known->namesObject)
        return std::string(known->before);
    return concat(known->before, value.object.empty() ? "None" : value.object, known->after);
}

/// The flags that the compiler may add to a value of this type, which depend on the class or struct it names.
PropertyFlags compilerFlags(const PinValue& value)
{
    using enum PropertyFlag;
    const std::string category = lowered(value.category);
    if (category == "struct")
        return ContainsInstancedReference;
    if (category == "object" || category.ends_with("delegate"))
        return {InstancedReference, UObjectWrapper, TObjectPtr};
    if (category.ends_with("class") || category == "softobject" || category == "interface")
        return {UObjectWrapper, TObjectPtr};
    return {};
}

bool isSet(const Metadata& metadata, Text key)
{
    return equalsIgnoringCase(valueIn(metadata, key), "true");
}

Passing passingOf(PropertyFlags flags)
{
    if (!flags.has(PropertyFlag::OutParm))
        return Passing::Value;
    return flags.has(PropertyFlag::ConstParm) ? Passing::ConstReference : Passing::Output;
}

} // namespace

Text valueIn(const Metadata& metadata, Text key)
{
    for (const MetadataEntry& entry : metadata) {
        if (equalsIgnoringCase(entry.key, key))
            return entry.value;
    }
    return {};
}

Markup toMarkup(const Metadata& metadata, Pool& pool)
{
    std::vector<Entry> entries;
    entries.reserve(metadata.size());
    for (const MetadataEntry& entry : metadata)
        entries.push_back({pool.keep(entry.key), pool.keep(entry.value)});
    return {.metadata = pool.keep(entries)};
}

std::string spell(const PinType& type)
{
    switch (type.container) {
    case PinContainer::Array: return concat("TArray<", spellValue(type.value), ">");
    case PinContainer::Set: return concat("TSet<", spellValue(type.value), ">");
    case PinContainer::Map: return concat("TMap<", spellValue(type.value), ",", spellValue(type.mapped), ">");
    case PinContainer::None: break;
    }
    return spellValue(type.value);
}

void applyPinType(Variable& variable, const PinType& type)
{
    variable.type = spell(type);
    if (equalsIgnoringCase(type.value.category, "mcdelegate"))
        variable.role = PropertyRole::Dispatcher;
    if (isSet(variable.metadata, "ExposeOnSpawn"))
        variable.flags |= PropertyFlag::ExposeOnSpawn;

    PropertyFlags open = compilerFlags(type.value) | compilerFlags(type.mapped);
    if (type.container != PinContainer::None && open.has(PropertyFlag::InstancedReference))
        open = open.without(PropertyFlag::InstancedReference) | PropertyFlag::ContainsInstancedReference;
    variable.known = variable.known.without(open.without(variable.flags));
}

PropertyDecl toDeclaration(const Variable& variable, Pool& pool)
{
    PropertyDecl decl{
        .name = pool.keep(variable.name),
        .type = pool.keep(variable.type),
        .arraySize = variable.arraySize > 1 ? pool.keep(std::to_string(variable.arraySize)) : Text(),
        .defaultValue = pool.keep(variable.defaultValue),
        .comment = pool.keep(valueIn(variable.metadata, "ToolTip")),
        .markup = toMarkup(variable.metadata, pool),
        .givenFlags = variable.flags.without(kLinkTimeFlags),
        .givenMask = variable.known,
        .line = variable.line,
        .access = isSet(variable.metadata, "BlueprintPrivate") ? Access::Private : Access::Public,
        .role = variable.role,
        .traits = variable.traits,
    };
    if (variable.flags.has(PropertyFlag::Net) && !variable.replicationCondition.empty() &&
        variable.replicationCondition != "COND_None") {
        Metadata withCondition = variable.metadata;
        withCondition.push_back({"ReplicationCondition", variable.replicationCondition});
        decl.markup = toMarkup(withCondition, pool);
    }
    if (!variable.repNotify.empty())
        decl.markup.specifiers = pool.keep(std::vector<Entry>{{"ReplicatedUsing", pool.keep(variable.repNotify)}});
    return decl;
}

FunctionDecl toDeclaration(const Function& function, Pool& pool)
{
    FunctionDecl decl{
        .name = pool.keep(function.name), .markup = toMarkup(function.metadata, pool), .line = function.line};
    std::vector<Parameter> parameters;
    for (const Variable& variable : function.variables) {
        if (variable.flags.has(PropertyFlag::ReturnParm))
            decl.returnType = pool.keep(variable.type);
        else if (variable.flags.has(PropertyFlag::Parm))
            parameters.push_back({pool.keep(variable.name), pool.keep(variable.type), passingOf(variable.flags)});
    }
    decl.parameters = pool.keep(parameters);

    if (function.flags.has(FunctionFlag::BlueprintPure))
        decl.markup.specifiers = pool.keep(std::vector<Entry>{{"BlueprintPure"}});
    else if (function.flags.has(FunctionFlag::BlueprintCallable))
        decl.markup.specifiers = pool.keep(std::vector<Entry>{{"BlueprintCallable"}});
    if (function.flags.has(FunctionFlag::Event))
        decl.traits |= MemberTrait::Event;
    if (function.flags.has(FunctionFlag::Static))
        decl.traits |= MemberTrait::Static;
    if (function.flags.has(FunctionFlag::Const))
        decl.traits |= MemberTrait::Const;
    return decl;
}

BlueprintType blueprintTypeNamed(Text enumerator)
{
    static constexpr std::pair<Text, BlueprintType> types[] = {
        {"BPTYPE_Const", BlueprintType::Const},
        {"BPTYPE_MacroLibrary", BlueprintType::MacroLibrary},
        {"BPTYPE_Interface", BlueprintType::Interface},
        {"BPTYPE_LevelScript", BlueprintType::LevelScript},
        {"BPTYPE_FunctionLibrary", BlueprintType::FunctionLibrary},
    };
    for (const auto& [name, type] : types) {
        if (enumerator.ends_with(name))
            return type;
    }
    return BlueprintType::Normal;
}

} // namespace propscope::asset
