#include "core/rules/events/Firing.h"

#include "core/rules/Gaps.h"
#include "core/rules/events/Assignments.h"
#include "core/rules/events/CustomBlueprint.h"
#include "core/rules/events/Events.h"
#include "core/rules/events/Owner.h"

namespace propscope {
namespace {

Verdict isBound(const Project& project, const Type& object, OwnerKind owner, const Trace& trace)
{
    switch (owner) {
    case OwnerKind::Actor:
        return trace.pass(
            {Phrase("engine-binds-actor", "The engine binds an actor's events after its Construction Script, unless a "
                                          "Blueprint in its ancestry has compile errors.")},
            {});
    case OwnerKind::Widget:
        return trace.pass({Phrase("engine-binds-widget", "The engine binds a widget's events in Initialize.")}, {});
    case OwnerKind::Unknown:
        return undecidedBecauseOf(trace, *object.brokenAncestor(),
                                  {Phrase("whether", "whether %1 is an actor or a widget"), object.name()});
    case OwnerKind::Other: break;
    }
    if (const auto call = findCustomBlueprint(project, object).bindCall) {
        if (object.ancestorNamed((*call)->scope))
            return trace.pass({Phrase("project-binds", "%1 binds the events, so it must run on each instance.")},
                              call->location(), (*call)->function);
        return trace.undecided({Phrase("project-may-bind", "%1 binds the events of %2. Check that this is the %3.")},
                               call->location(), (*call)->function, (*call)->lastArgument, object.name());
    }
    if (!hasCodeFiles(project))
        return trace.undecided({Phrase("no-code-binds", "No .cpp file was read, so a call of BindDynamicDelegates "
                                                        "could not be looked for. Open the whole project.")},
                               {});
    return trace.fail(
        {Phrase("nobody-binds",
                "Nothing calls BindDynamicDelegates for %1, and the engine does so only for actors and widgets."),
         Evidence::Inferred},
        object.location(), object.name());
}

Verdict isSetInTime(const Overlay& overlay, const Subject& subject, OwnerKind owner, const Trace& trace)
{
    const Property& variable = subject.leaf();
    const bool isStockSubobject =
        variable.owner->isStock && variable.flags.hasAll({PropertyFlag::InstancedReference, PropertyFlag::EditConst});
    if (isStockSubobject)
        return trace.pass(
            {Phrase("stock-subobject", "%1 is a default subobject of the engine's class, which is in time."),
             Evidence::Inferred},
            variable.location(), variable.name());
    if (variable.decl->role == PropertyRole::Component || isDesignerWidget(subject))
        return trace.pass({Phrase("set-by-engine", "The engine sets %1 before it binds.")}, variable.location(),
                          variable.name());
    const Assignments assignments = assignmentsOf(overlay.project(), subject);
    if (assignments.inConstructor) {
        if (assignments.afterBinding)
            trace.caution({Phrase("replaced-later", "%1 assigns %2 again. The events stay with the first object."),
                           Evidence::Inferred},
                          assignments.afterBinding->location(), (*assignments.afterBinding)->function, variable.name());
        return trace.pass({Phrase("set-in-constructor", "%1 is set in the constructor, which is in time.")},
                          assignments.inConstructor->location(), variable.name());
    }
    const bool onSpawn = overlay.flags(variable).has(PropertyFlag::ExposeOnSpawn);
    if (onSpawn && owner == OwnerKind::Actor)
        return trace.pass({Phrase("set-on-spawn", "%1 is exposed on spawn, and a value passed there is in time.")},
                          macroLocation(variable), variable.name());
    if (onSpawn && owner == OwnerKind::Widget)
        return trace.fail(
            {Phrase("set-on-create-widget",
                    "%1 is exposed on spawn, but Create Widget assigns its pins after Initialize: too late."),
             Evidence::Inferred},
            macroLocation(variable), variable.name());
    if (assignments.afterBinding && assignments.maySetUnseen)
        return trace.undecided(
            {Phrase("set-late-or-unseen", "%2 sets %1 after binding, which is too late, unless a method that the "
                                          "constructor calls sets it first. Read those.")},
            assignments.afterBinding->location(), variable.name(), (*assignments.afterBinding)->function);
    if (assignments.afterBinding && (owner == OwnerKind::Actor || owner == OwnerKind::Widget))
        return trace.fail(
            {Phrase("set-too-late",
                    "%1 is first set in %2, after binding. A null variable is skipped silently and never tried again."),
             Evidence::Documented},
            assignments.afterBinding->location(), variable.name(), (*assignments.afterBinding)->function);
    return trace.undecided(
        {Phrase("set-unseen", "No assignment of %1 was seen. It is read once, at binding, and skipped silently if it "
                              "is null then: check that it is set by that moment.")},
        variable.location(), variable.name());
}

Section startUpOrder(OwnerKind owner)
{
    Section section{.title = Phrase("order", "Order of start-up"), .isTimeline = true};
    const Trace trace(section.steps);
    trace.pass({Phrase("moment", "Constructor")}, {});
    if (owner == OwnerKind::Actor) {
        trace.pass({Phrase("moment", "Values set in the level, on spawn or before FinishSpawning")}, {});
        trace.pass({Phrase("moment", "Blueprint components, then the Construction Script")}, {});
    } else if (owner == OwnerKind::Widget) {
        trace.pass({Phrase("moment", "Designer and BindWidget variables are assigned")}, {});
    }
    trace.caution({owner == OwnerKind::Other
                       ? Phrase("moment", "Your call of BindDynamicDelegates: the variable must be set by now")
                       : Phrase("moment", "Binding: the variable must be set by now")},
                  {});
    if (owner == OwnerKind::Actor) {
        trace.fail({Phrase("moment", "C++ OnConstruction")}, {});
        trace.fail({Phrase("moment", "PostInitializeComponents, BeginPlay and replication"), Evidence::Documented}, {});
    } else if (owner == OwnerKind::Widget) {
        trace.fail({Phrase("moment", "OnInitialized")}, {});
        trace.fail({Phrase("moment", "Expose on Spawn pins, PreConstruct and Construct"), Evidence::Inferred}, {});
    } else {
        trace.fail({Phrase("moment", "Any later assignment, unless you bind again")}, {});
    }
    return section;
}

Section stopping()
{
    Section section{Phrase("unbinding", "Stopping the events in a game")};
    const Trace trace(section.steps);
    trace.info(
        {Phrase("unbind-editor-only", "UBlueprintGeneratedClass::UnbindDynamicDelegates exists only under WITH_EDITOR. "
                                      "In a game build, call MarkAsGarbage (MarkPendingKill in UE 4) on the listener, "
                                      "or unbind through the binding object before the variable changes:"),
         Evidence::Inferred},
        {});
    trace.attachCode(
        "for (UClass* Class = GetClass(); Class; Class = Class->GetSuperClass())\n{\n"
        "\tif (UDynamicBlueprintBinding* Binding = UBlueprintGeneratedClass::GetDynamicBindingObject(\n"
        "\t\t\tClass, "
        "UComponentDelegateBinding::StaticClass()))\n\t{\n\t\tBinding->UnbindDynamicDelegates(this);\n\t}\n}");
    return section;
}

} // namespace

std::vector<Section> firingSections(const Overlay& overlay, const Subject& subject)
{
    const OwnerKind owner = ownerKindOf(*subject.object);
    Section fires{Phrase("fires", "Will it fire?")};
    const Trace trace(fires.steps);
    const Verdict bound = isBound(overlay.project(), *subject.object, owner, trace);
    fires.verdict = both(bound, isSetInTime(overlay, subject, owner, trace));
    if (owner == OwnerKind::Unknown)
        return {std::move(fires)};
    return {std::move(fires), startUpOrder(owner), stopping()};
}

} // namespace propscope
