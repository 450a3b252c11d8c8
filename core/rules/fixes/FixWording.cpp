#include "core/rules/fixes/FixWording.h"

#include "core/rules/sequencer/Playback.h"

namespace propscope {
namespace {

struct BlueprintControl {
    Text specifier;
    /// Empty for a specifier that is only the unticked state of another's checkbox.
    Text checkbox;
};

constexpr BlueprintControl kBlueprintControls[] = {{"EditAnywhere", "Instance Editable"},
                                                   {"EditInstanceOnly", "Instance Editable"},
                                                   {"EditDefaultsOnly", ""},
                                                   {"BlueprintReadOnly", "Blueprint Read Only"},
                                                   {"BlueprintReadWrite", ""},
                                                   {"Interp", "Expose to Cinematics"},
                                                   {"Transient", "Transient"},
                                                   {"SaveGame", "SaveGame"},
                                                   {"Replicated", "Replicated"},
                                                   {"AdvancedDisplay", "Advanced Display"},
                                                   {"Config", "Config Variable"}};

const BlueprintControl* controlFor(Text specifier)
{
    const auto* found = std::ranges::find(kBlueprintControls, specifier, &BlueprintControl::specifier);
    return found == std::end(kBlueprintControls) ? nullptr : found;
}

Message describeBlueprintEdit(const Edit& edit)
{
    const BlueprintControl* control = controlFor(edit.name);
    if (edit.kind == Edit::Kind::RemoveMetadata)
        return {Phrase("fix", "untick %1 on %2"), edit.name == "BlueprintPrivate" ? "Private" : "Deprecated",
                edit.property->name()};
    if (edit.name == "Replicated")
        return {Phrase("fix", "set the Replication of %1 to %2"), edit.property->name(),
                edit.kind == Edit::Kind::AddSpecifier ? "Replicated" : "None"};
    if (!control || control->checkbox.empty())
        return {};
    return {edit.kind == Edit::Kind::AddSpecifier ? Phrase("fix", "tick %1 on %2") : Phrase("fix", "untick %1 on %2"),
            control->checkbox, edit.property->name()};
}

Message describeSetter(const Edit& edit)
{
    if (edit.type->isBlueprint())
        return {Phrase("fix", "add a setter to %1: a function %2 with one input of type %3"), edit.type->name(),
                edit.name, edit.property->typeName};
    if (const auto plain = findPlainMethod(*edit.type, edit.name); plain && plain->owner == edit.type)
        return {Phrase("fix", "make the setter %1::%2 a UFUNCTION; it has to take one %3"), edit.type->name(),
                plain->method->name,
                edit.property->type.value.kind == ValueKind::Bool ? Text("bool") : edit.property->typeName};
    return {Phrase("fix", "add a setter, UFUNCTION %1, to %2"), edit.name, edit.type->name()};
}

Text withoutSemicolon(Text statement)
{
    return statement.substr(0, statement.find_last_not_of(";\n") + 1);
}

std::string withValue(const Edit& edit)
{
    return edit.value.empty() ? edit.name : concat(edit.name, " = ", edit.value);
}

Message describeEdit(const Subject& subject, const Edit& edit)
{
    if (edit.changesPropertyMacro() && edit.property->owner->isBlueprint())
        return describeBlueprintEdit(edit);
    const std::string where = !edit.property ? std::string()
                              : edit.property->owner == subject.object
                                  ? std::string(edit.property->name())
                                  : concat(edit.property->owner->name(), "::", edit.property->name());
    switch (edit.kind) {
    case Edit::Kind::AddSpecifier:
        return {edit.property->reflected ? Phrase("fix", "add %1 to %2")
                                         : Phrase("fix", "declare %2 with UPROPERTY(%1)"),
                withValue(edit), where};
    case Edit::Kind::AddMetadata: return {Phrase("fix", "add meta = (%1) to %2"), withValue(edit), where};
    case Edit::Kind::Initialise: return {Phrase("fix", "initialise %1 with %2"), where, edit.value};
    case Edit::Kind::AddTypeSpecifier:
        return {edit.type->isBlueprint() ? Phrase("fix", "tick %1 in the Class Defaults of %2")
                                         : Phrase("fix", "add %1 to %2"),
                withValue(edit), edit.type->name()};
    case Edit::Kind::RemoveTypeSpecifier:
        return edit.value.empty()
                   ? Message(Phrase("fix", "remove %1 from %2"), edit.name, edit.type->name())
                   : Message(Phrase("fix", "remove %1 from the %2 of %3"), edit.value, edit.name, edit.type->name());
    case Edit::Kind::ReflectMethod: return {Phrase("fix", "make %1::%2 a UFUNCTION"), edit.type->name(), edit.name};
    case Edit::Kind::SetFunctionCategory:
        return {Phrase("fix", "add %1 to %2"), concat("Category = ", edit.value), edit.name};
    case Edit::Kind::AddMember: return {Phrase("fix", "add %1 to %2"), edit.value, edit.type->name()};
    case Edit::Kind::AddStatement:
        return {edit.type && edit.type->name() == edit.name ? Phrase("fix", "add %1 to the constructor of %2")
                                                            : Phrase("fix", "add %1 to %2"),
                withoutSemicolon(edit.value), edit.name};
    case Edit::Kind::AddDefinition: return {Phrase("fix", "define %1 in %2"), edit.name, edit.place.file->path};
    case Edit::Kind::AddIniLines: return {Phrase("fix", "add %1 under [%2] in %3"), edit.value, edit.name, edit.path};
    case Edit::Kind::RemoveSpecifier:
    case Edit::Kind::RemoveMetadata: return {Phrase("fix", "remove %1 from %2"), edit.name, where};
    case Edit::Kind::Reflect: return {Phrase("fix", "make %1 a UPROPERTY"), where};
    case Edit::Kind::AddSetter: return describeSetter(edit);
    case Edit::Kind::UnhideFunction:
        return {Phrase("fix", "remove %1 from the HideFunctions of %2"), edit.name, edit.type->name()};
    case Edit::Kind::UndeprecateFunction:
        return {edit.type->isBlueprint() ? Phrase("fix", "untick Deprecated on %2::%1")
                                         : Phrase("fix", "remove DeprecatedFunction from %2::%1"),
                edit.name, edit.type->name()};
    }
    return {};
}

bool isReplacement(const Edit& first, const Edit& second)
{
    return first.kind == Edit::Kind::RemoveSpecifier && second.kind == Edit::Kind::AddSpecifier &&
           first.property == second.property && !first.property->owner->isBlueprint();
}

} // namespace

Message describeEdits(const Subject& subject, std::span<const Edit> edits)
{
    Message all;
    for (std::size_t at = 0; at < edits.size(); ++at) {
        Message part = describeEdit(subject, edits[at]);
        if (at + 1 < edits.size() && isReplacement(edits[at], edits[at + 1])) {
            part = {Phrase("fix", "replace %1 with %2 on %3"), edits[at].name, withValue(edits[at + 1]),
                    edits[at].property->name()};
            ++at;
        }
        if (!part.empty())
            all = all.empty() ? part : Message(Phrase("fix", "%1, and %2"), all, part);
    }
    return all;
}

Text blueprintCheckboxOf(Text specifier)
{
    const BlueprintControl* control = controlFor(specifier);
    return control ? control->checkbox : Text();
}

bool hasBlueprintControl(Text specifier)
{
    return controlFor(specifier) != nullptr;
}

} // namespace propscope
