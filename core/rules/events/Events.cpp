#include "core/rules/events/Events.h"

#include "core/rules/Gaps.h"
#include "core/rules/events/Assignments.h"
#include "core/rules/events/Owner.h"

namespace propscope {
namespace {

constexpr EngineVersion kLastIgnoringHideInDetailPanel{4, 18};
constexpr EngineVersion kFirstTestingHideInDetailPanel{4, 27};
constexpr EngineVersion kFirstInspectingActualComponent{4, 27};

/// The UMG Designer has a rule of its own for its rows.
enum class Panel : std::uint8_t { Details, Designer };

Verdict delegateGetsButton(const Overlay& overlay, const Property& delegate, Panel panel, const Trace& trace)
{
    const PropertyFlags flags = overlay.flags(delegate);
    const Location where = macroLocation(delegate);
    if (panel == Panel::Designer && flags.hasAny({PropertyFlag::BlueprintAssignable, PropertyFlag::BlueprintCallable}))
        return trace.pass(
            {Phrase("designer-delegate",
                    "%1 gets a button in the Designer, where BlueprintAssignable or BlueprintCallable is enough.")},
            where, delegate.name());
    if (!flags.has(PropertyFlag::BlueprintAssignable))
        return trace.fail(
            {flags.has(PropertyFlag::BlueprintCallable)
                 ? Phrase("not-assignable", "%1 is only BlueprintCallable. A button needs BlueprintAssignable.")
                 : Phrase("not-assignable", "%1 is not BlueprintAssignable.")},
            where, delegate.name());
    const bool hidden = overlay.metadata(delegate, "HideInDetailPanel") == Presence::Found;
    if (!hidden || overlay.version() <= kLastIgnoringHideInDetailPanel)
        return trace.pass(
            {Phrase("assignable", "%1 is a BlueprintAssignable multicast delegate, so it gets a button.")}, where,
            delegate.name());
    if (overlay.version() >= kFirstTestingHideInDetailPanel)
        return trace.fail({Phrase("hidden-delegate",
                                  "%1 has the metadata HideInDetailPanel, which hides its button whatever the value.")},
                          where, delegate.name());
    return trace.undecided({Phrase("hidden-delegate", "%1 has HideInDetailPanel, which UE 4.18 ignores and 4.27 obeys; "
                                                      "the release between is not known. Look in the details panel."),
                            Evidence::Unknown},
                           where, delegate.name());
}

/// The nearest class that names the category, or one above it, decides.
bool hidesCategoryOf(const Type& widget, const Property& delegate)
{
    const Entry* category = delegate.decl->markup.specifierOrMeta("Category");
    const auto names = [category](const Entry* list) {
        return list && std::ranges::any_of(listItems(list->value), [category](Text item) {
                   return equalsIgnoringCase(category->value, item) || category->value.starts_with(concat(item, "|"));
               });
    };
    for (const Type* type = &widget; type && category; type = type->parent) {
        if (names(type->decl->markup.specifierOrMeta("ShowCategories")))
            return false;
        if (names(type->decl->markup.specifierOrMeta("HideCategories")))
            return true;
    }
    return false;
}

/// The engine's delegates are many and seldom the point, so those of one class share a step.
Verdict traceStockDelegates(const Overlay& overlay, const Type& holder, Panel panel, const Trace& trace)
{
    std::vector<Text> names;
    for (const Property& member : holder.properties) {
        if (isMulticastDelegate(member) && delegateGetsButton(overlay, member, panel, Trace()) == Verdict::Yes)
            names.push_back(member.name());
    }
    if (names.empty())
        return Verdict::No;
    return trace.pass({Phrase("stock-delegates", "%1 offers: %2.")}, holder.location(), holder.name(),
                      joined(names, ", "));
}

Verdict classOffersDelegates(const Overlay& overlay, const Type& inspected, Panel panel, const Trace& trace)
{
    Verdict offered = Verdict::No;
    const Type* incomplete = nullptr;
    for (const Type* holder = &inspected; holder; holder = holder->parent) {
        if (!incomplete && (holder->parentMissing || holder->decl->gaps.has(Gap::Members)))
            incomplete = holder;
        if (trace && holder->isStock) {
            offered = either(offered, traceStockDelegates(overlay, *holder, panel, trace));
            continue;
        }
        for (const Property& member : holder->properties) {
            if (!isMulticastDelegate(member))
                continue;
            if (panel == Panel::Designer && hidesCategoryOf(inspected, member))
                trace.fail(
                    {Phrase("hidden-category", "%1 hides the category of %2, so the Designer shows no button for it.")},
                    inspected.location(), inspected.name(), member.name());
            else
                offered = either(offered, delegateGetsButton(overlay, member, panel, trace));
            if (offered == Verdict::Yes && !trace)
                return offered;
        }
    }
    if (offered != Verdict::No)
        return offered;
    if (incomplete)
        return undecidedBecauseOf(trace, *incomplete,
                                  {Phrase("whether", "whether %1 has an assignable delegate"), inspected.name()});
    return trace.fail({Phrase("no-delegates", "%1 has no delegate that gets a button. The declared class counts, not "
                                              "the class of the object that it holds.")},
                      inspected.location(), inspected.name());
}

Verdict isHardReference(const Overlay& overlay, const Subject& subject, const Trace& trace)
{
    const Property& variable = subject.leaf();
    if (subject.path.size() > 1 || subject.object->kind() != TypeKind::Class)
        return trace.fail(
            {Phrase("struct-member-events", "%1 is a struct member. Only a class's own variables get Events buttons.")},
            variable.location(), variable.name());
    if (!overlay.isReflected(variable))
        return trace.fail({Phrase("not-a-property", "%1 is not a UPROPERTY, so the engine cannot see it.")},
                          variable.location(), variable.name());
    if (variable.type.value.isHardObject() && variable.type.container == Container::None)
        return Verdict::Yes;
    const ValueKind kind = variable.type.value.kind;
    return trace.fail(
        {kind == ValueKind::Object || kind == ValueKind::Interface
             ? Phrase("not-hard-reference", "The type of %1 is %2. Only a single hard object reference, T* or "
                                            "TObjectPtr<T>, gets Events buttons.")
             : Phrase("not-a-reference",
                      "The type of %1 is %2, not an object reference or a multicast delegate, so it has no events.")},
        variable.location(), variable.name(), variable.typeName);
}

bool mayBeNativeComponent(const Subject& subject)
{
    const Type* target = subject.leaf().type.value.target;
    return target && !subject.leaf().owner->isBlueprint() && target->ancestorNamed("UActorComponent") &&
           subject.object->ancestorNamed("AActor");
}

Verdict isSelectable(const Overlay& overlay, const Subject& subject, const Trace& trace)
{
    const Property& variable = subject.leaf();
    const Location where = macroLocation(variable);
    if (isDesignerWidget(subject))
        return trace.pass({Phrase("designer-widget", "%1 is a widget of the Designer, and can be selected there.")},
                          where, variable.name());
    const Presence visible = overlay.flag(variable, PropertyFlag::BlueprintVisible);
    if (visible == Presence::Found)
        return trace.pass(
            {Phrase("selectable",
                    "%1 is a hard object reference that Blueprints can see, so it can be selected in My Blueprint."),
             overlay.version().majorNumber < 5 ? Evidence::Source : Evidence::Inferred},
            where, variable.name());
    if (visible == Presence::Unknown)
        return undecidedFlag(trace, variable, PropertyFlag::BlueprintVisible);
    if (mayBeNativeComponent(subject)) {
        const Assignments assignments = assignmentsOf(overlay.project(), subject);
        if (assignments.inConstructor)
            return trace.pass(
                {Phrase("native-component",
                        "The constructor creates the component %1, so it can be selected in the Components panel.")},
                assignments.inConstructor->location(), variable.name());
        if ((!assignments.constructorsRead || assignments.maySetUnseen) && !assignments.afterBinding)
            return trace.undecided(
                {Phrase("maybe-native-component",
                        "Blueprints cannot see %1, so it can be selected only in the Components panel, and only if the "
                        "constructor creates it. That was not seen: read the constructor and what it calls.")},
                where, variable.name());
    }
    return trace.fail({Phrase("not-selectable", "Blueprints cannot see %1, so it cannot be selected in My Blueprint. "
                                                "It needs BlueprintReadOnly or BlueprintReadWrite."),
                       overlay.version().majorNumber < 5 ? Evidence::Source : Evidence::Inferred},
                      where, variable.name());
}

/// The Components panel inspects the component that was really created; everything else, the declared class.
const Type* inspectedClass(const Overlay& overlay, const Subject& subject, const Trace& trace)
{
    const Type* declared = subject.leaf().type.value.target;
    if (overlay.version() < kFirstInspectingActualComponent || !mayBeNativeComponent(subject))
        return declared;
    const auto creation = assignmentsOf(overlay.project(), subject).inConstructor;
    const Type* actual = creation ? createdClassOf(overlay.project(), *creation) : nullptr;
    if (!actual || actual == declared || !actual->ancestorNamed(declared->name()))
        return declared;
    trace.info(
        {Phrase("actual-component", "The constructor creates it as %1, and the Components panel inspects that class.")},
        creation->location(), actual->name());
    return actual;
}

Verdict judgeDelegate(const Overlay& overlay, const Subject& subject, const Trace& trace)
{
    const Property& delegate = subject.leaf();
    if (subject.path.size() > 1 || subject.object->kind() != TypeKind::Class)
        return trace.fail(
            {Phrase("struct-delegate", "%1 is a struct member. Only a class's own delegates get Events buttons.")},
            delegate.location(), delegate.name());
    return delegateGetsButton(overlay, delegate, Panel::Details, trace);
}

} // namespace

bool isMulticastDelegate(const Property& property)
{
    const ValueKind kind = property.type.value.kind;
    // Only a multicast delegate takes these flags, so they settle a type that was not found.
    return property.type.container == Container::None &&
           (kind == ValueKind::MulticastDelegate ||
            (kind == ValueKind::Unresolved &&
             property.flags.hasAny({PropertyFlag::BlueprintAssignable, PropertyFlag::BlueprintCallable})));
}

bool isDesignerWidget(const Subject& subject)
{
    const PropertyDecl& decl = *subject.leaf().decl;
    return decl.role == PropertyRole::Widget ||
           ((decl.markup.meta("BindWidget") || decl.markup.meta("BindWidgetOptional")) &&
            (ownerKindOf(*subject.object) == OwnerKind::Widget || ownerKindOf(*subject.object) == OwnerKind::Unknown));
}

Verdict judgeEvents(const Overlay& overlay, const Subject& subject, const Trace& trace)
{
    if (isMulticastDelegate(subject.leaf()))
        return judgeDelegate(overlay, subject, trace);
    if (isHardReference(overlay, subject, trace) == Verdict::No)
        return Verdict::No;
    // An explanation lists every condition, so that one reading shows all that has to change.
    Verdict verdict = isSelectable(overlay, subject, trace);
    if (verdict == Verdict::No && !trace)
        return verdict;
    const Type* inspected = inspectedClass(overlay, subject, trace);
    verdict = both(verdict,
                   inspected ? classOffersDelegates(overlay, *inspected,
                                                    isDesignerWidget(subject) ? Panel::Designer : Panel::Details, trace)
                             : undecidedType(trace, subject.leaf()));
    if (verdict == Verdict::No && !trace)
        return verdict;
    return both(verdict, allowsDynamicBinding(overlay.project(), *subject.object, trace));
}

} // namespace propscope
