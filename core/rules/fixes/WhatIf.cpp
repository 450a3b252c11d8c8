#include "core/rules/fixes/WhatIf.h"

#include "core/edits/MacroEdits.h"
#include "core/link/Specifiers.h"
#include "core/rules/fixes/FixOffer.h"
#include "core/rules/fixes/FixWording.h"

#include <QString>

namespace propscope {
namespace {

enum class AppliesTo : std::uint8_t {
    Any,
    ClassMembers,
    StructMembers,
    ObjectPointers,
    MulticastDelegates,
    WhereWritten
};

struct SwitchInfo {
    Text specifier;
    Phrase group;
    AppliesTo appliesTo = AppliesTo::Any;
};

constexpr Phrase kEditingGroup = Phrase("what-if-group", "Editing");
constexpr Phrase kBlueprintGroup = Phrase("what-if-group", "Blueprints");
constexpr Phrase kSequencerGroup = Phrase("what-if-group", "Sequencer");
constexpr Phrase kNetworkGroup = Phrase("what-if-group", "Network");
constexpr Phrase kConfigSwitches = Phrase("what-if-group", "Config");
constexpr Phrase kSurvivalGroup = Phrase("what-if-group", "Survival");

constexpr SwitchInfo kSwitches[] = {
    {"Interp", kSequencerGroup},
    {"Setter", kSequencerGroup, AppliesTo::ClassMembers},
    {"EditAnywhere", kEditingGroup},
    {"VisibleAnywhere", kEditingGroup},
    {"EditInstanceOnly", kEditingGroup},
    {"VisibleInstanceOnly", kEditingGroup},
    {"EditDefaultsOnly", kEditingGroup},
    {"VisibleDefaultsOnly", kEditingGroup},
    {"BlueprintReadWrite", kBlueprintGroup},
    {"BlueprintReadOnly", kBlueprintGroup},
    {"BlueprintAssignable", kBlueprintGroup, AppliesTo::MulticastDelegates},
    {"BlueprintCallable", kBlueprintGroup, AppliesTo::MulticastDelegates},
    {"Replicated", kNetworkGroup, AppliesTo::ClassMembers},
    {"ReplicatedUsing", kNetworkGroup, AppliesTo::WhereWritten},
    {"NotReplicated", kNetworkGroup, AppliesTo::StructMembers},
    {"Config", kConfigSwitches, AppliesTo::ClassMembers},
    {"GlobalConfig", kConfigSwitches, AppliesTo::ClassMembers},
    {"Transient", kSurvivalGroup},
    {"SaveGame", kSurvivalGroup},
    {"DuplicateTransient", kSurvivalGroup, AppliesTo::ClassMembers},
    {"NonPIEDuplicateTransient", kSurvivalGroup, AppliesTo::ClassMembers},
    {"TextExportTransient", kSurvivalGroup, AppliesTo::ClassMembers},
    {"SkipSerialization", kSurvivalGroup},
    {"NonTransactional", kSurvivalGroup},
    {"Instanced", kSurvivalGroup, AppliesTo::ObjectPointers},
};

bool applies(const SwitchInfo& info, const Property& property)
{

    switch (info.appliesTo) {
    case AppliesTo::ClassMembers: return property.owner->kind() == TypeKind::Class;
    case AppliesTo::StructMembers: return property.owner->kind() == TypeKind::Struct;
    case AppliesTo::ObjectPointers: return property.type.value.isHardObject();
    case AppliesTo::MulticastDelegates: return property.type.value.kind == ValueKind::MulticastDelegate;
    case AppliesTo::WhereWritten: return false;
    case AppliesTo::Any: break;
    }
    return true;
}

bool excludeEachOther(Text a, Text b)
{
    return (isEditSpecifier(a) && isEditSpecifier(b)) || (a.starts_with("Replicated") && b.starts_with("Replicated")) ||
           (a.starts_with("BlueprintRead") && b.starts_with("BlueprintRead"));
}

bool isAmong(const std::vector<Entry>& specifiers, Text name)
{
    return std::ranges::any_of(specifiers, [name](const Entry& entry) { return equalsIgnoringCase(entry.key, name); });
}

/// Two specifiers share Instance Editable; it stands for the one that the variable has.
Text checkboxFor(Text specifier, const std::vector<Entry>& written)
{
    const Text other = isAmong(written, "EditInstanceOnly") ? "EditAnywhere" : "EditInstanceOnly";
    return specifier == other ? Text() : blueprintCheckboxOf(specifier);
}

} // namespace

WhatIf::WhatIf(const Project& project, Subject subject) : m_project(&project), m_subject(std::move(subject)) {}

std::vector<WhatIfSwitch> WhatIf::switches() const
{
    const Property& property = m_subject.leaf();
    const std::vector<Entry> written = Overlay(*m_project).specifiers(property);
    const std::vector<Entry> present = overlay().specifiers(property);
    std::vector<WhatIfSwitch> offered;
    for (const SwitchInfo& info : kSwitches) {
        const bool isKnown = m_project->version() >= specifierNamed(info.specifier)->since;
        const Text label = property.owner->isBlueprint() ? checkboxFor(info.specifier, written) : info.specifier;
        if (!label.empty() && (isAmong(written, info.specifier) || (isKnown && applies(info, property))))
            offered.push_back({info.specifier, label, info.group, isAmong(present, info.specifier)});
    }
    return offered;
}

void WhatIf::setSpecifier(Text specifier, bool on)
{
    const Property& property = m_subject.leaf();
    const std::vector<Entry> written = Overlay(*m_project).specifiers(property);
    const auto set = [&](Text name, bool wanted) {
        std::erase_if(m_edits, [name](const Edit& edit) { return !edit.type && edit.name == name; });
        if (wanted != isAmong(written, name))
            m_edits.push_back(
                {wanted ? Edit::Kind::AddSpecifier : Edit::Kind::RemoveSpecifier, std::string(name), &property});
    };
    for (const SwitchInfo& other : kSwitches) {
        if (on && excludeEachOther(other.specifier, specifier))
            set(other.specifier, false);
    }
    set(specifier, on);
    // Unticking these two does not take a Blueprint's variable out of the details panel or the graphs.
    if (!on && property.owner->isBlueprint() && isEditSpecifier(specifier))
        set("EditDefaultsOnly", true);
    if (!on && property.owner->isBlueprint() && specifier == "BlueprintReadOnly")
        set("BlueprintReadWrite", true);
}

std::string WhatIf::setterName() const
{
    if (!canHaveSetter(m_subject))
        return {};
    std::string name = setterEdit(m_subject).name;
    return Overlay(*m_project).findFunction(*m_subject.object, name).presence == Presence::Found ? std::string() : name;
}

bool WhatIf::setterSupposed() const
{
    return std::ranges::find(m_edits, Edit::Kind::AddSetter, &Edit::kind) != m_edits.end();
}

void WhatIf::supposeSetter(bool on)
{
    std::erase_if(m_edits, [](const Edit& edit) { return edit.kind == Edit::Kind::AddSetter; });
    if (on && !setterName().empty())
        m_edits.push_back(setterEdit(m_subject));
}

std::string WhatIf::macroLine() const
{
    if (m_subject.leaf().owner->isBlueprint())
        return describeEdits(m_subject, m_edits).translated().toStdString();
    return editedMacro(m_subject.leaf(), m_edits);
}

} // namespace propscope
