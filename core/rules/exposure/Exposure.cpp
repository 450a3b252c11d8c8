#include "core/rules/exposure/Exposure.h"

#include "core/rules/Gaps.h"
#include "core/rules/exposure/Details.h"
#include "core/rules/exposure/ExposureFixes.h"
#include "core/rules/exposure/Graphs.h"

namespace propscope {
namespace {

bool isAboutDetails(Question question)
{
    return question == Question::EditInstance || question == Question::EditDefaults;
}

Verdict judgeOneExposure(const Overlay& overlay, const Subject& subject, Question question, const Trace& trace)
{
    if (isAboutDetails(question))
        return judgeDetails(overlay, subject,
                            question == Question::EditInstance ? DetailsView::Instance : DetailsView::Defaults, trace);
    return judgeGraphAccess(overlay, subject, question == Question::GraphGet ? GraphAccess::Get : GraphAccess::Set,
                            trace);
}

Phrase exposureHeadline(Question question, Verdict verdict)
{
    // By question, then no, yes and unknown.
    static constexpr Phrase headlines[][3] = {
        {Phrase("not-editable-on-instance", "%1 cannot be edited on a placed instance"),
         Phrase("editable-on-instance", "%1 can be edited on a placed instance"),
         Phrase("maybe-editable-on-instance", "%1 may or may not be editable on a placed instance")},
        {Phrase("not-editable-in-defaults", "%1 cannot be edited in Class Defaults"),
         Phrase("editable-in-defaults", "%1 can be edited in Class Defaults"),
         Phrase("maybe-editable-in-defaults", "%1 may or may not be editable in Class Defaults")},
        {Phrase("not-readable", "Graphs cannot read %1"), Phrase("readable", "Graphs can read %1"),
         Phrase("maybe-readable", "It is not known whether graphs can read %1")},
        {Phrase("not-settable", "Graphs cannot set %1"), Phrase("settable", "Graphs can set %1"),
         Phrase("maybe-settable", "It is not known whether graphs can set %1")}};
    return headlines[std::to_underlying(question) - std::to_underlying(Question::EditInstance)]
                    [std::to_underlying(verdict)];
}

void noteDetails(const Subject& subject, Question question, Verdict verdict, const Trace& notes)
{
    const Property& leaf = subject.leaf();
    const Type& object = *subject.object;
    const ValueType& value = leaf.type.value;
    if (verdict == Verdict::No && isActorComponentPointer(leaf))
        notes.caution(
            {Phrase("edit-the-component", "A component's pointer should not be editable. To edit the component "
                                          "itself, select it in the Components panel; VisibleAnywhere on the "
                                          "pointer is enough for that.")},
            leaf.location());
    if (question == Question::EditInstance && verdict == Verdict::No && object.ancestorNamed("UDataAsset") &&
        leaf.flags.has(PropertyFlag::DisableEditOnInstance))
        notes.caution({Phrase("asset-shows-defaults", "A %1 is never placed in a level, and its own editor shows "
                                                      "DefaultsOnly properties too."),
                       Evidence::Inferred},
                      object.location(), object.name());
    if (verdict == Verdict::No)
        return;
    if (question == Question::EditDefaults && value.isHardObject() && value.target &&
        value.target->ancestorNamed("AActor"))
        notes.caution({Phrase("actor-in-defaults", "Class Defaults cannot point to an actor in a level. Pick that on a "
                                                   "placed instance."),
                       Evidence::Inferred},
                      leaf.location());
    if (leaf.owner->isBuiltIn())
        notes.info(
            {Phrase("stock-details", "The built-in engine facts have no categories or EditConditions, so these are "
                                     "taken to hide nothing. An installed engine's headers settle that."),
             Evidence::Inferred},
            {});
    notes.info({Phrase("details-assumptions", "Assumed: no detail customisation or CanEditChange override applies."),
                Evidence::Inferred},
               {});
}

void noteGraphs(const Subject& subject, Question question, Verdict verdict, const Trace& notes)
{
    const Property& leaf = subject.leaf();
    const Markup& markup = leaf.decl->markup;
    const Location where = macroLocation(leaf);
    if (verdict == Verdict::No) {
        if (question == Question::GraphSet && leaf.flags.has(PropertyFlag::BlueprintVisible) &&
            leaf.type.value.isHardObject())
            notes.info(
                {Phrase("read-only-pointer", "A graph can still set the properties of the object that %1 points to."),
                 Evidence::Inferred},
                where, leaf.name());
        return;
    }
    if (const Entry* accessor =
            markup.specifier(question == Question::GraphGet ? "BlueprintGetter" : "BlueprintSetter"))
        notes.info({Phrase("blueprint-accessor", "The node calls %1.")}, where, accessor->value);
    if (markup.meta("BlueprintProtected"))
        notes.info({Phrase("blueprint-protected", "Only the menus of derived Blueprints offer the node, since %1 is "
                                                  "BlueprintProtected.")},
                   where, leaf.name());
    if (leaf.flags.has(PropertyFlag::Deprecated) || markup.meta("DeprecatedProperty"))
        notes.caution({Phrase("deprecated-node", "%1 is deprecated, so the node compiles with a warning.")}, where,
                      leaf.name());
}

} // namespace

Verdicts judgeExposure(const Overlay& overlay, const Subject& subject)
{
    Verdicts verdicts = judgeDetails(overlay, subject);
    for (const Question question : {Question::GraphGet, Question::GraphSet})
        verdicts.set(question, judgeOneExposure(overlay, subject, question, Trace()));
    return verdicts;
}

void traceExposure(const Overlay& overlay, const Subject& subject, Question question, const Trace& trace)
{
    judgeOneExposure(overlay, subject, question, trace);
}

Explanation explainExposure(const Overlay& overlay, const Subject& subject, Question question)
{
    Explanation explanation;
    explanation.verdict = judgeOneExposure(overlay, subject, question, Trace(explanation.steps));
    explanation.headline = {exposureHeadline(question, explanation.verdict), subject.pathName()};
    if (explanation.verdict == Verdict::No && isAboutDetails(question))
        offerDetailsFix(overlay, subject, question, explanation);
    else if (explanation.verdict == Verdict::No)
        offerGraphFixes(overlay, subject, question, explanation);
    (isAboutDetails(question) ? noteDetails : noteGraphs)(subject, question, explanation.verdict,
                                                          Trace(explanation.notes));
    return explanation;
}

} // namespace propscope
