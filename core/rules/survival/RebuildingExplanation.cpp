#include "core/link/Specifiers.h"
#include "core/rules/fixes/FixOffer.h"
#include "core/rules/survival/Filters.h"
#include "core/rules/survival/Rebuilding.h"

namespace propscope {
namespace {

constexpr EngineVersion kFirstReadForRebuilding{5, 0};
constexpr EngineVersion kLastReadForRebuilding{5, 6};

Phrase rebuildingMechanism(const Subject& subject, Question operation)
{
    if (isRebuiltComponent(subject))
        return operation == Question::Rerun
                   ? Phrase("mechanism", "Moving or editing a placed actor makes the components of its Blueprint anew, "
                                         "and puts back some of their values.")
                   : Phrase("mechanism", "Compiling a Blueprint makes the components of its placed actors anew, and "
                                         "puts back some of their values.");
    return operation == Question::Rerun
               ? Phrase("mechanism",
                        "Moving or editing a placed actor reruns its construction. The actor stays the same object.")
               : Phrase("mechanism", "Compiling a Blueprint replaces its instances and copies their values over. A "
                                     "placed actor then reruns its construction.");
}

/// Removes what stops the value on each link, and shows the links in Details with `showing`, if that is given.
std::vector<Edit> rebuildKeepingEdits(const Overlay& overlay, const Subject& subject, Text showing)
{
    const bool isComponent = isRebuiltComponent(subject);
    std::vector<Edit> edits;
    for (const Property* link : subject.path) {
        const PropertyFlags flags = overlay.flags(*link);
        const bool isShown =
            flags.has(PropertyFlag::Edit) && (isComponent || !flags.has(PropertyFlag::DisableEditOnInstance));
        const bool isReset = link == subject.path.front() && flags.has(PropertyFlag::BlueprintVisible) &&
                             !flags.has(PropertyFlag::BlueprintReadOnly);
        const bool needsShowing = !showing.empty() && !isShown && (isComponent || isReset);
        for (const Entry& entry : overlay.specifiers(*link)) {
            const SpecifierInfo* known = specifierNamed(entry.key);
            if (known && (known->name == (isComponent ? "Transient" : "SkipSerialization") ||
                          (needsShowing && isEditSpecifier(known->name))))
                edits.push_back({Edit::Kind::RemoveSpecifier, std::string(known->name), link});
        }
        if (needsShowing)
            edits.push_back({Edit::Kind::AddSpecifier, std::string(showing), link});
        else if (!overlay.isReflected(*link))
            edits.push_back({Edit::Kind::Reflect, {}, link});
    }
    return edits;
}

void noteRebuildingAssumptions(const Overlay& overlay, const Subject& subject, const Explanation& explanation,
                               const Trace& notes)
{
    const bool isLost = explanation.verdict == Verdict::No;
    if (isRebuiltComponent(subject) && isLost)
        notes.caution({Phrase("native-components",
                              "This is for a component added in a Blueprint. One that a C++ constructor makes, or that "
                              "is added to the placed actor, keeps the value through reruns.")},
                      {});
    else if (isRebuiltComponent(subject))
        notes.info(
            {Phrase("cache-limits", "Nothing is put back that the construction script changed, nor into a component "
                                    "that an Add Component node made or that has Editable When Inherited off.")},
            {});
    else if (isLost && overlay.flags(*subject.path.front()).has(PropertyFlag::ExposeOnSpawn))
        notes.info({Phrase("expose-on-spawn-kept", "With ExposeOnSpawn it is not reset during Play In Editor.")}, {});
    notes.info({Phrase("rebuilding-scope", "This is for a placed instance whose construction code leaves the property "
                                           "alone. What Live Coding does is not known.")},
               {});
    if (overlay.version() < kFirstReadForRebuilding || overlay.version() > kLastReadForRebuilding)
        notes.info({Phrase("survival-version",
                           "These rules were read in the source of UE 5.0 to 5.6, and are taken to be the same in %1."),
                    Evidence::Inferred},
                   {}, overlay.version().toString());
}

} // namespace

Explanation explainRebuilding(const Overlay& overlay, const Subject& subject, Question operation)
{
    Explanation explanation;
    const Trace trace(explanation.steps);
    Journey journey{Phrase("journey", "edited value"), {}, Phrase("journey", "not known")};
    trace.info({rebuildingMechanism(subject, operation)}, {});
    explanation.verdict = judgeRebuilding(overlay, subject, operation, trace, &journey.obstacle);
    explanation.headline = survivalHeadline(subject.pathName(), operation, explanation.verdict);
    if (explanation.verdict == Verdict::Yes) {
        journey.result = journey.original;
        noteLostMembers(overlay, subject, operation, Trace(explanation.notes), journey);
    } else if (explanation.verdict == Verdict::No) {
        journey.result = isRebuiltComponent(subject)       ? Phrase("fallback-label", "template's value")
                         : trace.hasSaid("stream-rewound") ? Phrase("fallback-label", "initial seed")
                                                           : Phrase("fallback-label", "class default");
        for (const Text showing : {"", "EditAnywhere", "VisibleAnywhere"})
            offerFix(overlay, subject, {operation, Verdict::Yes}, rebuildKeepingEdits(overlay, subject, showing),
                     explanation.fixes);
    }
    explanation.journey = std::move(journey);
    noteRebuildingAssumptions(overlay, subject, explanation, Trace(explanation.notes));
    return explanation;
}

} // namespace propscope
