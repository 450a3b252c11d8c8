#include "core/rules/sequencer/Routes.h"

#include "core/edits/TextEdits.h"
#include "core/rules/sequencer/Playback.h"
#include "core/rules/sequencer/Reach.h"
#include "core/rules/sequencer/Refresh.h"
#include "core/rules/sequencer/Sequencer.h"

#include <ranges>

namespace propscope {
namespace {

using MemberChain = std::vector<const Property*>;

constexpr std::size_t kComponentMembersNamed = 5;

bool isBindableClass(const Type& type)
{
    const BindingKind kind = type.kind() == TypeKind::Class ? bindingKindOf(type) : BindingKind::None;
    return kind != BindingKind::None && kind != BindingKind::Unknown;
}

/// A widget that points to an object mostly just shows it, so actors and components go first.
MemberChain chainFromOwner(const Project& project, const Type& held)
{
    const auto isAny = [](const Property&) { return true; };
    const MemberChain chain = holdingChain(project, held, isAny, [](const Type& type) {
        return isBindableClass(type) && bindingKindOf(type) != BindingKind::Widget;
    });
    return chain.empty() ? holdingChain(project, held, isAny, isBindableClass) : chain;
}

/// The path from the anim node's own property down to the subject. Empty if no anim node holds it.
MemberChain chainInAnimNode(const Project& project, const Subject& subject)
{
    const auto inNode =
        std::ranges::find_if(subject.path, [](const Property* link) { return isAnimNode(*link->owner); });
    if (inNode != subject.path.end())
        return {inNode, subject.path.end()};
    if (subject.object->kind() != TypeKind::Struct)
        return {};
    MemberChain chain = holdingChain(project, *subject.object, &Property::reflected, isAnimNode);
    if (!chain.empty())
        chain.insert(chain.end(), subject.path.begin(), subject.path.end());
    return chain;
}

void tracePinRoute(const MemberChain& chain, const Trace& trace)
{
    const Property& input = *chain.front();
    const Property& leaf = *chain.back();
    const Markup& markup = input.decl->markup;
    const bool hasPin =
        markup.meta("PinHiddenByDefault") || markup.meta("PinShownByDefault") || markup.meta("AlwaysAsPin");
    if (!input.flags.has(PropertyFlag::Edit) || markup.meta("NeverAsPin")) {
        trace.caution({Phrase("not-a-node-input", "%1 is no input of the node, so no pin can drive it. Look for the "
                                                  "editable setting that it is worked out from."),
                       Evidence::Inferred},
                      input.location(), input.name());
        return;
    }
    if (!hasPin && !input.owner->isStock)
        trace.caution({Phrase("node-input-needs-pin", "First let the node show a pin for %1: add meta = "
                                                      "(PinHiddenByDefault) to its UPROPERTY, and rebuild."),
                       Evidence::Inferred},
                      input.location(), input.name());
    const bool isWhole = std::ranges::all_of(chain | std::views::drop(1), [](const Property* link) {
        return link->flags.has(PropertyFlag::BlueprintVisible) && !link->flags.has(PropertyFlag::BlueprintReadOnly);
    });
    if (!isWhole && !leaf.owner->isStock)
        trace.caution({Phrase("node-member-needs-pin",
                              "A Make node has a pin for %1 only if it, and each struct member above it, is "
                              "BlueprintReadWrite in a BlueprintType struct. See to that first."),
                       Evidence::Inferred},
                      leaf.location(), leaf.name());
    const bool isDirect = chain.size() == 1 && input.type.container == Container::None;
    const Message wiring =
        isDirect ? Message(Phrase("pin-route", "connect a new %1 variable to that pin"), leaf.typeName)
                 : Message(Phrase("pin-route", "feed that pin from a Make node with a new %1 variable on %2 and your "
                                               "present values on its other pins"),
                           leaf.typeName, leaf.name());
    trace.caution(
        {Phrase("pin-route",
                "Key a variable of the Anim Blueprint instead. Select the node in the AnimGraph, expose %1 as "
                "a pin in Details, and %2. Tick Expose to Cinematics on the variable. In Sequencer, add the "
                "skeletal mesh component, then its Anim Instance, then the variable."),
         Evidence::Inferred},
        input.location(), input.name(), wiring);
}

/// The object's own setter, which also does whatever makes the change show. Empty if it has none.
Text ownSetterOf(const Overlay& overlay, const Subject& subject)
{
    if (subject.path.size() > 1 || isBindableClass(*subject.object))
        return {};
    const FunctionLookup setter = overlay.findFunction(*subject.object, conventionalSetterName(subject.leaf()));
    const bool fits = setter.function && !setter.type->isBlueprint() &&
                      setterFit(overlay.project(), subject.leaf(), *setter.type, *setter.function) == SetterFit::Fits;
    return fits ? setter.function->name : Text();
}

/// The statement that writes the value from the holder. Empty where the way leads through a container or is closed.
std::string forwardingStatement(const MemberChain& chain, Text setter)
{
    std::string target;
    std::vector<std::string> checks;
    for (const Property* link : chain) {
        if (link == chain.back() && !setter.empty())
            break;
        const bool isOpen = link == chain.front() || link->decl->access == Access::Public;
        if (!isOpen || link->type.container != Container::None || !link->decl->arraySize.empty() ||
            link->owner->isBlueprint())
            return {};
        target += link->name();
        if (link == chain.back())
            break;
        if (link->type.value.kind == ValueKind::Struct) {
            target += ".";
        } else if (link->type.value.isHardObject() && !link->typeName.contains("const ")) {
            checks.push_back(target);
            target += "->";
        } else {
            return {};
        }
    }
    const std::string write = setter.empty() ? concat(target, " = NewValue;") : concat(target, setter, "(NewValue);");
    const std::string statement = checks.empty() ? write : concat("if (", joined(checks, " && "), ") { ", write, " }");
    const bool isEditorOnly =
        std::ranges::any_of(chain, [](const Property* link) { return link->flags.has(PropertyFlag::EditorOnly); });
    return isEditorOnly ? concat("#if WITH_EDITORONLY_DATA\n\t", statement, "\n\t#endif") : statement;
}

std::string forwardingCode(const Overlay& overlay, const MemberChain& chain, const Subject& subject, Text name,
                           bool isReachable)
{
    const Property& leaf = subject.leaf();
    const Text type = leaf.type.value.kind == ValueKind::Bool ? "bool" : leaf.typeName;
    const Text setter = ownSetterOf(overlay, subject);
    std::string forward = isReachable ? forwardingStatement(chain, setter) : std::string();
    if (!forward.empty() && subject.object->file != chain.front()->owner->file && !isBindableClass(*subject.object))
        forward = concat("// Include the header of ", subject.object->name(), " for this.\n\t", forward);
    if (forward.empty())
        forward = concat("// Pass NewValue on to ", subject.pathName(), " of the ", subject.object->name(), " in ",
                         chain.front()->name(), " here",
                         leaf.decl->access == Access::Public ? "." : ", through a public method that you give it.");
    if (const auto refresh = setter.empty() ? findRefresh(overlay, subject) : std::nullopt)
        forward += concat("\n\t// Then have it do what ", refresh->trigger,
                          " does, or nothing is refreshed: ", joined(refresh->calls, ", "));
    return concat("UPROPERTY(Interp, Category = \"Sequencer\")\n", type, " ", name, "{};\n\nUFUNCTION()\nvoid Set",
                  name, "(", parameterTypeFor(leaf), " NewValue)\n{\n\t", name, " = NewValue;\n\t", forward, "\n}\n");
}

void traceForwardingRoute(const Overlay& overlay, const Subject& subject, const Trace& trace)
{
    const std::string name = concat("Keyed", conventionalSetterName(subject.leaf()).substr(Text("Set").size()));
    const bool isOnHolder = isBindableClass(*subject.object);
    MemberChain chain = isOnHolder ? MemberChain() : chainFromOwner(overlay.project(), *subject.object);
    if (chain.empty() && !isOnHolder) {
        trace.caution({Phrase("forwarding-route",
                              "Key a forwarding property instead. On the actor or component that uses the %1, add an "
                              "Interp property %2 and a UFUNCTION Set%2 that stores the value and passes it on to %3."),
                       Evidence::Inferred},
                      {}, subject.object->name(), name, subject.pathName());
        return;
    }
    // The member is out of sight behind a pointer to a base class.
    const bool isReachable =
        isOnHolder || chain.back()->type.value.target->ancestorNamed(subject.path.front()->owner->name());
    chain.insert(chain.end(), subject.path.begin(), subject.path.end());
    const Type& holder = isOnHolder ? *subject.object : *chain.front()->owner;
    trace.caution(
        {holder.isBlueprint()
             ? Phrase("forwarding-route",
                      "Key a forwarding variable on %1 instead. Add a variable %2 with Expose to Cinematics, "
                      "and a function Set%2 with one input that sets it and passes the value on to %3, "
                      "through %4.")
             : Phrase("forwarding-route", "Key a forwarding property on %1 instead: add %2 with a setter that "
                                          "passes the value on to %3, through %4."),
         Evidence::Inferred},
        chain.front()->location(), holder.name(), name, subject.pathName(), chain.front()->name());
    if (!holder.isBlueprint() && subject.leaf().type.container == Container::None)
        trace.attachCode(forwardingCode(overlay, chain, subject, name, isReachable));
}

} // namespace

void traceIndirectRoute(const Overlay& overlay, const Subject& subject, const Trace& trace)
{
    if (const MemberChain chain = chainInAnimNode(overlay.project(), subject); !chain.empty()) {
        tracePinRoute(chain, trace);
        return;
    }
    traceForwardingRoute(overlay, subject, trace);
    if (subject.object->ancestorNamed("UDataAsset"))
        trace.caution({Phrase("shared-asset", "All users of a data asset share it, and in the editor a written value "
                                              "stays. Better let the actor read the keyed property in its place."),
                       Evidence::Inferred},
                      subject.object->location());
}

void traceComponentRoute(const Overlay& overlay, const Subject& subject, const Trace& trace)
{
    const Property& pointer = subject.leaf();
    const Type& component = *componentOf(pointer);
    trace.caution(
        {bindingKindOf(component) == BindingKind::Widget
             ? Phrase("component-route", "Add the widget's own track: in the widget's animation choose + Track, "
                                         "pick %1, and key its properties there. A key on the pointer would "
                                         "only replace the pointer.")
             : Phrase("component-route", "Add the component's track: choose + on the actor's track, pick %1 "
                                         "under Components, and key its properties there. A key on the pointer "
                                         "would only replace the pointer.")},
        pointer.location(), pointer.name());
    // Those with Interp are meant to be keyed, and the most used ones, such as a light's Intensity, are inherited.
    std::vector<const Property*> members = Subject{subject.object, subject.path}.unfolded();
    std::ranges::stable_sort(members, {}, [](const Property* member) {
        int depth = 0;
        for (const Type* type = member->owner; type; type = type->parent)
            ++depth;
        return std::pair(!member->flags.has(PropertyFlag::Interp), depth);
    });
    std::vector<Text> animatable;
    for (const Property* member : members) {
        if (judgeSequencer(overlay, subject.child(*member), Trace()) == Verdict::Yes)
            animatable.push_back(member->name());
    }
    if (!animatable.empty())
        trace.info({Phrase("component-members", "%1 has %2 animatable properties, such as %3.")}, component.location(),
                   component.name(), animatable.size(),
                   joined(animatable | std::views::take(kComponentMembersNamed), ", "));
}

} // namespace propscope
