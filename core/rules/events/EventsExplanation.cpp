#include "core/rules/events/CustomBlueprint.h"
#include "core/rules/events/Events.h"
#include "core/rules/events/Firing.h"
#include "core/rules/events/Owner.h"
#include "core/rules/fixes/FixOffer.h"

namespace propscope {
namespace {

constexpr std::size_t kMostVariablesListed = 12;

std::vector<Edit> editsForButton(const Overlay& overlay, const Property& delegate)
{
    std::vector<Edit> edits;
    if (!overlay.flags(delegate).has(PropertyFlag::BlueprintAssignable))
        edits.push_back({Edit::Kind::AddSpecifier, "BlueprintAssignable", &delegate});
    if (delegate.decl->markup.meta("HideInDetailPanel"))
        edits.push_back({Edit::Kind::RemoveMetadata, "HideInDetailPanel", &delegate});
    return edits;
}

void offerEventFixes(const Overlay& overlay, const Subject& subject, std::vector<Fix>& fixes)
{
    const Property& leaf = subject.leaf();
    const Goal goal{Question::Events, Verdict::Yes};
    if (isMulticastDelegate(leaf)) {
        offerFix(overlay, subject, goal, editsForButton(overlay, leaf), fixes);
        return;
    }
    std::vector<Edit> forVariable;
    if (!overlay.flags(leaf).has(PropertyFlag::BlueprintVisible))
        forVariable.push_back({Edit::Kind::AddSpecifier, "BlueprintReadOnly", &leaf});
    offerFix(overlay, subject, goal, forVariable, fixes);
    for (const Type* holder = fixes.empty() && leaf.type.value.isHardObject() ? leaf.type.value.target : nullptr;
         holder && !holder->isStock; holder = holder->parent) {
        for (const Property& member : holder->properties) {
            if (!isMulticastDelegate(member))
                continue;
            std::vector<Edit> edits = editsForButton(overlay, member);
            edits.insert(edits.end(), forVariable.begin(), forVariable.end());
            offerFix(overlay, subject, goal, std::move(edits), fixes);
        }
    }
}

Section whereOffered(const Overlay& overlay, const Subject& subject, Verdict verdict)
{
    const Property& delegate = subject.leaf();
    Section section{Phrase("offeredAt", "Where it is offered")};
    const Trace trace(section.steps);
    if (verdict != Verdict::No) {
        trace.info({Phrase("offered-on-variables",
                           "In the details of a Blueprint's variable or component of type %1 or a subclass.")},
                   {}, delegate.owner->name());
        const auto variables = overlay.project().referencesTo(*subject.object);
        for (const Property* variable : variables.first(std::min(variables.size(), kMostVariablesListed))) {
            const Subject holder{variable->owner, {variable}};
            const Verdict offered = judgeEvents(overlay, holder, Trace());
            trace.add(offered == Verdict::Yes  ? Outcome::Passed
                      : offered == Verdict::No ? Outcome::Failed
                                               : Outcome::Undecided,
                      {offered == Verdict::Yes
                           ? Phrase("offered-on", "Offered on %1.")
                           : Phrase("offered-on", "Not offered, or not certainly, on %1: select it to see why.")},
                      variable->location(), holder.name());
        }
        if (variables.size() > kMostVariablesListed)
            trace.info({Phrase("more-variables", "%1 more variables refer to this class.")}, {},
                       variables.size() - kMostVariablesListed);
    }
    if (subject.object->ancestorNamed("UWidget") &&
        overlay.flags(delegate).hasAny({PropertyFlag::BlueprintAssignable, PropertyFlag::BlueprintCallable}))
        trace.info({Phrase("offered-in-designer", "In the UMG Designer, on a widget of this class that is a variable, "
                                                  "unless the class hides the delegate's category.")},
                   {});
    if (verdict != Verdict::No && subject.object->ancestorNamed("AActor") && overlay.version().majorNumber >= 5)
        trace.info({Phrase("offered-in-defaults", "In the actor's own Class Defaults. That button adds an ordinary "
                                                  "Bind node, which has to be executed.")},
                   {});
    return section;
}

/// The events that the Blueprint and its Blueprint ancestors really bind on the variable, or to the delegate.
Section boundEvents(const Subject& subject)
{
    Section section{Phrase("bound", "Bound in the Blueprint")};
    const Trace trace(section.steps);
    for (const Type* type = subject.object; type && type->isBlueprint(); type = type->parent) {
        for (const BoundEvent& event : type->decl->boundEvents) {
            if (equalsIgnoringCase(event.variable, subject.leaf().name()))
                trace.pass({Phrase("bound-event", "%1 handles %2 of %3.")}, type->location(), type->name(),
                           event.delegate, event.variable);
        }
    }
    return section;
}

Phrase eventsHeadline(Verdict verdict, bool isDelegate)
{
    if (verdict == Verdict::Unknown)
        return Phrase("maybe-events", "It is not known whether %1 gets Events (+) buttons");
    if (isDelegate)
        return verdict == Verdict::Yes ? Phrase("event-offered", "%1 is offered as an event")
                                       : Phrase("event-not-offered", "%1 is not offered as an event");
    return verdict == Verdict::Yes ? Phrase("has-events", "%1 gets Events (+) buttons")
                                   : Phrase("no-events", "%1 gets no Events (+) buttons");
}

void addVariableSections(const Overlay& overlay, const Subject& subject, Explanation& explanation)
{
    explanation.sections.push_back(boundEvents(subject));
    const bool isBound = !explanation.sections.back().steps.empty();
    const Type* target = subject.leaf().type.value.target;
    const auto hasDelegates = [](const Type* type) {
        while (type && std::ranges::none_of(type->properties, isMulticastDelegate))
            type = type->parent;
        return type != nullptr;
    };
    if (ownerKindOf(*subject.object) == OwnerKind::Other && hasDelegates(target)) {
        Section parts{Phrase("customBlueprint", "The three parts for a non-actor class")};
        traceCustomParts(*subject.object, findCustomBlueprint(overlay.project(), *subject.object), Trace(parts.steps));
        explanation.sections.push_back(std::move(parts));
    }
    if (explanation.verdict != Verdict::No || isBound)
        std::ranges::move(firingSections(overlay, subject), std::back_inserter(explanation.sections));
    const Trace notes(explanation.notes);
    if (explanation.verdict == Verdict::Yes && !subject.leaf().owner->isBlueprint() && !isDesignerWidget(subject))
        notes.info(
            {Phrase("show-inherited", "My Blueprint lists a C++ variable only while Show Inherited Variables is on."),
             Evidence::Inferred},
            {});
    if (explanation.verdict == Verdict::Yes && target && target->decl->gaps.has(Gap::Metadata) && !target->isStock)
        notes.caution({Phrase("no-delegate-metadata",
                              "The source of %1 has no metadata, so HideInDetailPanel is taken as absent.")},
                      target->location(), target->name());
}

} // namespace

Explanation explainEvents(const Overlay& overlay, const Subject& subject)
{
    Explanation explanation;
    const Property& leaf = subject.leaf();
    explanation.verdict = judgeEvents(overlay, subject, Trace(explanation.steps));
    explanation.headline = {eventsHeadline(explanation.verdict, isMulticastDelegate(leaf)), subject.pathName()};
    if (subject.path.size() > 1 || subject.object->kind() != TypeKind::Class)
        return explanation;
    if (explanation.verdict != Verdict::Yes)
        offerEventFixes(overlay, subject, explanation.fixes);
    if (isMulticastDelegate(leaf))
        explanation.sections.push_back(whereOffered(overlay, subject, explanation.verdict));
    else if (leaf.type.value.isHardObject() && leaf.type.container == Container::None)
        addVariableSections(overlay, subject, explanation);
    std::erase_if(explanation.sections, [](const Section& section) { return section.steps.empty(); });
    return explanation;
}

} // namespace propscope
