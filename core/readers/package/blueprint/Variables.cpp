#include "core/readers/package/blueprint/Variables.h"

#include "core/readers/package/blueprint/PinTypes.h"

#include <map>
#include <set>

namespace propscope::asset {
namespace {

/// The checkboxes of a variable's details. A Blueprint can be saved without compiling, and then only NewVariables has
/// their new state, which the editor compiles in when it next loads the asset.
constexpr PropertyFlags kCheckboxFlags{PropertyFlag::DisableEditOnInstance,
                                       PropertyFlag::BlueprintReadOnly,
                                       PropertyFlag::Interp,
                                       PropertyFlag::Transient,
                                       PropertyFlag::SaveGame,
                                       PropertyFlag::AdvancedDisplay,
                                       PropertyFlag::Net,
                                       PropertyFlag::RepNotify};

/// Reads an FBPVariableDescription.
Variable readDeclared(const Package& package, const Tags& description)
{
    Variable variable{.name = description.name("VarName"),
                      .defaultValue = description.string("DefaultValue"),
                      .repNotify = description.name("RepNotifyFunc"),
                      .replicationCondition = description.name("ReplicationCondition"),
                      .guid = description.guid("VarGuid")};
    if (const Tag* flags = description.find("PropertyFlags"))
        variable.flags = PropertyFlags::fromBits(Cursor(flags->value).read<std::uint64_t>());
    for (const Tags& entry : description.structs("MetaDataArray"))
        variable.metadata.push_back({entry.name("DataKey"), entry.string("DataValue")});

    // The category was a name before it could be translated.
    const Tag* category = description.find("Category");
    const bool isName = category && category->type.is("NameProperty");
    if (std::string text = isName ? description.name("Category") : description.text("Category"); !text.empty())
        variable.metadata.push_back({"Category", std::move(text)});

    PinType type;
    if (const Tag* tag = description.find("VarType")) {
        Cursor in = tag->value;
        type = readPinType(package, in);
    }
    applyPinType(variable, type);
    return variable;
}

/// The compiled property knows the exact type and every flag.
void mergeCompiled(Variable& declared, Variable& compiled)
{
    declared.type = std::move(compiled.type);
    declared.flags = compiled.flags.without(kCheckboxFlags) | (declared.flags & kCheckboxFlags);
    declared.known = compiled.known;
    std::set<std::string> keys;
    for (const MetadataEntry& entry : declared.metadata)
        keys.insert(lowered(entry.key));
    for (MetadataEntry& entry : compiled.metadata) {
        if (!keys.contains(lowered(entry.key)))
            declared.metadata.push_back(std::move(entry));
    }
}

/// Tells the properties that the compiler made for something the author placed from those it made for itself.
class GeneratedRoles {
public:
    GeneratedRoles(const Package& package, const Tags& blueprint) : m_hasWidgets(blueprint.find("WidgetTree"))
    {
        for (const Export* node : package.exportsOfClass("SCS_Node")) {
            const Tags tags = readObject(package, *node).tags;
            for (const Text key : {"InternalVariableName", "VariableName"})
                m_components.emplace(lowered(tags.name(key)), tags.guid("VariableGuid"));
        }
    }

    /// Nothing for animation nodes, the event graph's frame and a timeline's tracks.
    std::optional<PropertyRole> of(const Variable& variable) const
    {
        if (m_components.contains(lowered(variable.name)))
            return PropertyRole::Component;
        if (variable.type == "/Script/Engine.TimelineComponent*")
            return PropertyRole::Timeline;
        if (m_hasWidgets && variable.type.ends_with('*'))
            return PropertyRole::Widget;
        if (variable.flags.has(PropertyFlag::BlueprintVisible) && !variable.name.starts_with("__"))
            return PropertyRole::Variable;
        return std::nullopt;
    }

    Guid guidOf(const Variable& variable) const
    {
        const auto component = m_components.find(lowered(variable.name));
        return component == m_components.end() ? Guid() : component->second;
    }

private:
    std::map<std::string, Guid> m_components;
    bool m_hasWidgets;
};

} // namespace

std::vector<Variable> readVariables(const Package& package, const Tags& blueprint, std::span<const Value> defaults,
                                    std::vector<Variable> compiled)
{
    std::map<std::string, Variable*> unclaimed;
    for (Variable& variable : compiled)
        unclaimed.emplace(lowered(variable.name), &variable);

    std::map<std::string, Text> defaultTexts;
    for (const Value& value : defaults) {
        if (value.form != ValueForm::Undecoded)
            defaultTexts.emplace(lowered(value.name), value.text);
    }
    std::vector<Variable> variables;
    for (const Tags& description : blueprint.structs("NewVariables")) {
        Variable& variable = variables.emplace_back(readDeclared(package, description));
        if (const auto twin = unclaimed.extract(lowered(variable.name)))
            mergeCompiled(variable, *twin.mapped());
        else
            variable.traits |= MemberTrait::NotCompiled;
        if (variable.defaultValue.empty())
            variable.defaultValue = defaultTexts[lowered(variable.name)];
    }

    const GeneratedRoles roles(package, blueprint);
    for (Variable& variable : compiled) {
        const std::optional<PropertyRole> role = roles.of(variable);
        if (role && unclaimed.erase(lowered(variable.name)) > 0) {
            variable.role = *role;
            variable.guid = roles.guidOf(variable);
            variables.push_back(std::move(variable));
        }
    }
    return variables;
}

} // namespace propscope::asset
