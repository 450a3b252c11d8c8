#include "core/model/Defaults.h"
#include "core/rules/Gaps.h"
#include "core/rules/survival/Filters.h"
#include "core/rules/survival/Rebuilding.h"
#include "core/rules/survival/Survival.h"
#include "core/rules/survival/SurvivalFixes.h"

namespace propscope {
namespace {

constexpr EngineVersion kSurvivalReadIn{5, 6};
constexpr Questions kDuplications{Question::Duplicate, Question::Pie};

struct Hook {
    Text method;
    Questions operations;
};

constexpr Hook kHooks[] = {
    {"PostDuplicate", kDuplications},
    {"PostEditImport", kTextOperations},
    {"PostLoad", kDuplications | Questions{Question::Save, Question::Cook, Question::ClassDefaults}},
};

/// The value after `=` in the header or, better, the one that a constructor assigns.
Text declaredDefault(const Project& project, const Subject& subject)
{
    const Property& leaf = subject.leaf();
    for (const Type* type = subject.path.size() == 1 ? subject.object : leaf.owner; type; type = type->parent) {
        for (const auto& constructor : project.facts<fact::Constructor>(type->name())) {
            // What a struct's other constructors assign comes from their parameters.
            if (type->kind() != TypeKind::Class && !constructor->needsNoArguments)
                continue;
            for (const auto& assignment : assignmentsTo(project, *type, constructor, leaf.name())) {
                if (!assignment->value.empty())
                    return assignment->value;
            }
        }
        if (type == leaf.owner)
            break;
    }
    return leaf.decl->defaultValue;
}

struct Fallback {
    /// For the picture, and as a sentence about %1.
    Phrase label;
    Claim claim;
    bool followsDeclaration = true;
};

Fallback fallbackOf(const Overlay& overlay, const Subject& subject, Question operation)
{
    const PropertyFlags flags = overlay.flags(*subject.path.front());
    switch (operation) {
    case Question::SaveGameSlot:
    case Question::SaveGameArchive:
    case Question::Undo:
        return {Phrase("fallback-label", "left as it was"),
                {Phrase("fallback", "%1 keeps whatever the receiving object already holds."), Evidence::Documented},
                false};
    case Question::TextExport:
        return {Phrase("fallback-label", "absent from the text"),
                {Phrase("fallback", "%1 does not appear in the file."), Evidence::Documented},
                false};
    default: break;
    }
    const bool resets = flags.hasAny(kResettingFlags);
    if (!overlay.isReflected(*subject.path.front()) || operation == Question::Spawn ||
        (kDuplications.has(operation) && resets && flags.hasAny(kInstancedFlags)))
        return {Phrase("fallback-label", "constructor's value"),
                {Phrase("fallback", "%1 gets the value that the constructor gives it.")}};
    if (kDuplications.has(operation) && resets)
        return {Phrase("fallback-label", "class default"),
                {Phrase("fallback", "%1 gets the class default object's value, even where the archetype's differs.")}};
    if (kDuplications.has(operation) || operation == Question::CopyPaste)
        return {Phrase("fallback-label", "archetype's value"),
                {Phrase("fallback", "%1 gets its archetype's value, which is usually the class default.")}};
    return {Phrase("fallback-label", "starting value"),
            {Phrase("fallback",
                    "After loading, %1 has the object's starting value: the constructor's, then the archetype's."),
             Evidence::Documented}};
}

void describeFallback(const Overlay& overlay, const Subject& subject, Question operation, const Trace& trace,
                      Journey& journey)
{
    const Fallback fallback = fallbackOf(overlay, subject, operation);
    const Text value = fallback.followsDeclaration ? declaredDefault(overlay.project(), subject) : Text();
    trace.info(fallback.claim, {}, subject.pathName());
    journey.result = fallback.label;
    if (value.empty())
        return;
    trace.info({Phrase("declared-default", "The declared default is %1.")}, subject.leaf().location(), value);
    journey.result = {Phrase("fallback-label", "%1 (%2)"), value, fallback.label};
}

std::optional<Claim> referenceRule(PropertyFlags flags, Question operation)
{
    if (kDuplications.has(operation))
        return Claim{
            flags.hasAny(kInstancedFlags)
                ? Phrase("clone-or-share",
                         "The object is cloned if its Outer chain leads to what is being duplicated, as an instanced "
                         "subobject's normally does. Any other object is shared, whatever the specifiers say.")
                : Phrase("clone-or-share", "The object is cloned if its Outer chain leads to what is being duplicated. "
                                           "Any other object, such as an asset, is shared.")};
    if (operation == Question::Spawn)
        return Claim{flags.hasAny(kInstancedFlags)
                         ? Phrase("clone-or-share", "The reference is instanced: the new object gets a fresh copy if "
                                                    "the target lies inside the template, and shares it otherwise.")
                         : Phrase("clone-or-share",
                                  "The reference is not instanced, so the new object shares the template's target.")};
    if (kTextOperations.has(operation))
        return Claim{
            flags.has(PropertyFlag::ExportObject)
                ? Phrase("clone-or-share",
                         "An inner object is written out and made anew. With ExportObject, the body of an outside "
                         "object is written too; what pasting makes of that is not known.")
                : Phrase("clone-or-share",
                         "An inner object is written out and made anew. Any other is written as a path, and shared.")};
    return std::nullopt;
}

void describeReference(const Overlay& overlay, const Property& leaf, Question operation, Explanation& explanation)
{
    const auto rule =
        leaf.type.value.kind == ValueKind::Object ? referenceRule(overlay.flags(leaf), operation) : std::nullopt;
    const Type* target = leaf.type.value.target;
    if (target && target->traits.has(TypeTrait::Transient) &&
        (operation == Question::Save || operation == Question::Cook))
        Trace(explanation.notes)
            .caution({Phrase("transient-target",
                             "%1 is a Transient class, so a reference to one of its instances loads as null."),
                      Evidence::Documented},
                     target->location(), target->name());
    if (!rule)
        return;
    Section section{Phrase("reference", "Cloned or shared?")};
    const Trace trace(section.steps);
    trace.info(*rule, leaf.location());
    if (kDuplications.has(operation))
        trace.info({Phrase("duplicate-transient-object",
                           "A reference to an object flagged RF_DuplicateTransient becomes null.")},
                   {});
    explanation.sections.push_back(std::move(section));
}

void noteHooks(const Subject& subject, Question operation, const Trace& notes)
{
    for (const Type* type = subject.object; type && !type->isStock && type->kind() == TypeKind::Class;
         type = type->parent) {
        for (const Hook& hook : kHooks) {
            const auto method = std::ranges::find(type->decl->plainMethods, hook.method, &FunctionDecl::name);
            if (hook.operations.has(operation) && method != type->decl->plainMethods.end())
                notes.caution({Phrase("overriding-code", "%1 overrides %2, and that code may change the answer.")},
                              {type->file, method->line}, type->name(), hook.method);
        }
    }
}

void noteWhatIsStored(const Overlay& overlay, const Property& leaf, Question operation, const Trace& notes,
                      Journey& journey)
{
    const ValueType& value = leaf.type.value;
    const bool isSaveGame = operation == Question::SaveGameSlot || operation == Question::SaveGameArchive;
    if (value.kind == ValueKind::Object && isSaveGame) {
        notes.caution(
            {Phrase("only-path", "Only the object's path is stored, not its contents, even with Instanced. An asset is "
                                 "found again on loading; an object made at run time usually is not, and gives null."),
             operation == Question::SaveGameSlot ? Evidence::Source : Evidence::Inferred},
            leaf.location());
        journey.result = Phrase("journey", "its path only");
    } else if (value.isHardObject() && (operation == Question::Save || operation == Question::Cook) &&
               !overlay.flags(leaf).hasAny(kInstancedFlags)) {
        notes.info(
            {Phrase(
                 "only-reference",
                 "Only the reference is stored here. The object's contents are saved with the package that owns it."),
             Evidence::Documented},
            leaf.location());
    }
    const bool makesSecond =
        operation == Question::Duplicate || operation == Question::CopyPaste || operation == Question::Spawn;
    if (makesSecond && value.kind == ValueKind::Struct && value.target && value.target->name() == "FGuid") {
        notes.caution(
            {Phrase("guid-copied",
                    "The copy gets the same GUID, which is then no longer unique. If it is to tell objects apart, give "
                    "the copy a new one, in PostDuplicate and PostEditImport or where it is spawned."),
             Evidence::Inferred},
            leaf.location());
        journey.result = Phrase("journey", "the same GUID");
    }
}

void noteContext(const Overlay& overlay, const Subject& subject, Question operation, const Trace& notes)
{
    if (kBinaryOperations.has(operation) && !subject.leaf().known.has(kRareFlag))
        notes.caution({Phrase("rare-flag-assumed", "This source does not record SkipSerialization, which would drop "
                                                   "the value. It is rare, and taken as absent.")},
                      subject.leaf().location());
    if (overlay.version() != kSurvivalReadIn)
        notes.info({Phrase("survival-version",
                           "The filters were read in the source of UE 5.6, and are taken to be the same in %1."),
                    Evidence::Inferred},
                   {}, overlay.version().toString());
    if (subject.object->kind() == TypeKind::Struct && operation != Question::Spawn)
        notes.info({Phrase("struct-alone",
                           "This is the member by itself. The property that holds the struct has to pass too.")},
                   {});
    if (subject.object->unknownTraits.has(TypeTrait::Transient) &&
        (operation == Question::Save || operation == Question::Cook))
        notes.info(
            {Phrase("parent-may-be-transient",
                    "An ancestor of %1 was not found. If that is a Transient class, instances are not saved at all.")},
            subject.object->location(), subject.object->name());
    if (operation == Question::Pie)
        notes.info({Phrase("pie-scope", "This concerns objects inside the world; assets are shared with the editor. In "
                                        "World Partition, saved actors are loaded from disk, so Save applies to them."),
                    Evidence::Inferred},
                   {});
    if (operation == Question::Save && overlay.flags(subject.leaf()).has(PropertyFlag::Config))
        notes.info({Phrase("config-precedence",
                           "No filter tests Config. Whether the .ini file or the asset wins is not known."),
                    Evidence::Unknown},
                   {});
}

} // namespace

void noteLostMembers(const Overlay& overlay, const Subject& subject, Question operation, const Trace& notes,
                     Journey& journey)
{
    std::vector<Text> lost;
    for (const Property* member : subject.members()) {
        if (judgeSurvival(overlay, subject.child(*member))[operation] == Verdict::No)
            lost.push_back(member->name());
    }
    if (lost.empty())
        return;
    notes.caution({Phrase("lost-members", "Each member has to pass the same filter, and these do not: %1.")}, {},
                  joined(lost, ", "));
    journey.result = lost.size() == 1 ? Message(Phrase("journey", "all but %1"), lost.front())
                                      : Message(Phrase("journey", "all but %1 members"), lost.size());
}

Explanation explainSurvival(const Overlay& overlay, const Subject& subject, Question operation)
{
    if (kRebuildingOperations.has(operation))
        return explainRebuilding(overlay, subject, operation);
    Explanation explanation;
    const Trace trace(explanation.steps);
    trace.info({mechanismOf(operation),
                kDuplications.has(operation) || operation == Question::Spawn ? Evidence::Source : Evidence::Documented},
               {});
    SurvivalWatch watch{operation, trace};
    explanation.verdict = judgeSurvival(overlay, subject, &watch)[operation];
    Journey journey{Phrase("journey", "edited value"), watch.obstacle, Phrase("journey", "not known")};
    const Trace notes(explanation.notes);
    if (explanation.verdict == Verdict::Yes) {
        const bool isMember = subject.path.size() > 1 || subject.object->kind() == TypeKind::Struct;
        if (!trace.hasSaid("serialized-by-hand"))
            trace.pass(
                {operation == Question::Spawn && isMember
                     ? Phrase("copied-whole", "A struct is copied whole, so the flags of %1 play no part.")
                 : operation == Question::SaveGameArchive
                     ? Phrase("no-filter", "%1 has SaveGame, as has all that holds it, and no other flag stops it.")
                     : Phrase("no-filter", "No flag stops %1 there.")},
                macroLocation(subject.leaf()), subject.pathName());
        journey.result = journey.original;
        describeReference(overlay, subject.leaf(), operation, explanation);
        noteWhatIsStored(overlay, subject.leaf(), operation, notes, journey);
        noteLostMembers(overlay, subject, operation, notes, journey);
    } else if (watch.becomesNull) {
        journey.result = Phrase("journey", "null");
    } else if (trace.hasSaid("not-a-save-game")) {
        journey.result = Phrase("journey", "not in the slot");
    } else if (explanation.verdict == Verdict::No) {
        describeFallback(overlay, subject, operation, trace, journey);
    }
    explanation.headline = survivalHeadline(subject.pathName(), operation, explanation.verdict);
    explanation.journey = std::move(journey);
    explanation.fixes = survivalFixes(overlay, subject, operation, explanation.verdict);
    noteHooks(subject, operation, notes);
    noteContext(overlay, subject, operation, notes);
    return explanation;
}

} // namespace propscope
