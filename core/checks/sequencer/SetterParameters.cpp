#include "core/checks/Registry.h"
#include "core/rules/sequencer/Playback.h"
#include "core/rules/sequencer/Sequencer.h"

namespace propscope::checks {
namespace {

std::optional<Phrase> misfitPhrase(SetterFit fit)
{
    switch (fit) {
    case SetterFit::NoParameters:
        return Phrase(
            "setter-parameters",
            "%1 takes no parameter, so Sequencer cannot pass it the value of %2. Give it one parameter of type %3.");
    case SetterFit::WrongType:
        return Phrase("setter-parameters", "%1 does not take the type of %2, so playback cannot set the value through "
                                           "it. Make its parameter %3, or rename it.");
    case SetterFit::ExtraParameters:
        return Phrase("setter-parameters", "%1 takes more than the value of %2, and Sequencer ignores C++ default "
                                           "arguments. Leave it one parameter of type %3.");
    default: return std::nullopt;
    }
}

void findSetterParameters(const Property& property, Inspection& inspection)
{
    const Overlay& overlay = inspection.overlay();
    if (!property.flags.has(PropertyFlag::Interp) || property.type.container > Container::Array ||
        overlay.nativeSetter(property) != Presence::Absent)
        return;
    const FunctionLookup setter = overlay.findFunction(*property.owner, conventionalSetterName(property));
    if (!setter.function || judgeSequencer(overlay, {property.owner, {&property}}, {}) != Verdict::Yes)
        return;
    const SetterFit fit = setterFit(inspection.project(), property, *setter.type, *setter.function);
    if (property.type.container == Container::Array && fit == SetterFit::WrongType)
        inspection.report(
            property,
            {Phrase("setter-parameters",
                    "Playback hands %1 one element of %2, not the array that it expects. Rename that function."),
             setter.function->name, property.name()});
    else if (const auto phrase = property.type.container == Container::None ? misfitPhrase(fit) : std::nullopt)
        inspection.report(property, {*phrase, setter.function->name, property.name(),
                                     property.decl->bitWidth.empty() ? property.typeName : Text("bool")});
}

} // namespace

Check setterParameters()
{
    return {Phrase("setter-parameters", "A setter with the wrong parameters"), Severity::Warning, findSetterParameters};
}

} // namespace propscope::checks
