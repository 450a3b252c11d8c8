#include "core/rules/survival/SurvivalFixes.h"

#include "core/link/Specifiers.h"
#include "core/rules/fixes/FixOffer.h"
#include "core/rules/survival/Filters.h"

namespace propscope {
namespace {

constexpr Phrase kPieOnlyWording = Phrase("fix", "To keep it in PIE but not on duplicate, %1.");

PropertyFlags flagsStopping(Question operation)
{
    PropertyFlags flags = operation == Question::Spawn ? kResettingFlags : PropertyFlags();
    for (const Filter& filter : survivalFilters())
        flags |= filter.operations.has(operation) ? filter.flag : PropertyFlags();
    return flags;
}

std::vector<Edit> keepingEdits(const Overlay& overlay, const Subject& subject, Question operation)
{
    std::vector<Edit> edits;
    for (const Property* link : subject.path) {
        if (!overlay.isReflected(*link))
            edits.push_back({Edit::Kind::Reflect, {}, link});
        for (const Entry& entry : overlay.specifiers(*link)) {
            const SpecifierInfo* specifier = specifierNamed(entry.key);
            if (specifier && specifier->flags.hasAny(flagsStopping(operation)))
                edits.push_back({Edit::Kind::RemoveSpecifier, std::string(specifier->name), link});
        }
        if (operation == Question::SaveGameArchive && !overlay.flags(*link).has(PropertyFlag::SaveGame))
            edits.push_back({Edit::Kind::AddSpecifier, "SaveGame", link});
    }
    return edits;
}

/// The specifiers that stop the operation, the one with the fewest other effects first.
std::vector<Text> droppingSpecifiers(Question operation)
{
    switch (operation) {
    case Question::Duplicate:
    case Question::Pie: return {"DuplicateTransient", "Transient"};
    case Question::CopyPaste: return {"TextExportTransient", "Transient"};
    case Question::Undo: return {"NonTransactional"};
    case Question::ClassDefaults: return {"SkipSerialization"};
    default: return {"Transient"};
    }
}

void offerPieOnly(const Overlay& overlay, const Subject& subject, const Goal& goal, std::vector<Fix>& fixes)
{
    if (subject.leaf().owner->kind() != TypeKind::Class)
        return;
    std::vector<Edit> edits = keepingEdits(overlay, subject, Question::Pie);
    if (!overlay.flags(subject.leaf()).has(PropertyFlag::NonPIEDuplicateTransient))
        edits.push_back({Edit::Kind::AddSpecifier, "NonPIEDuplicateTransient", &subject.leaf()});
    offerFix(overlay, subject, goal, std::move(edits), fixes);
}

void offerDropping(const Overlay& overlay, const Subject& subject, Question operation, std::vector<Fix>& fixes)
{
    const Property& leaf = subject.leaf();
    const Goal goal{operation, Verdict::No};
    if (operation == Question::SaveGameArchive) {
        offerFix(overlay, subject, goal, {{Edit::Kind::RemoveSpecifier, "SaveGame", &leaf}}, fixes);
        return;
    }
    const std::size_t before = fixes.size();
    for (const Text specifier : droppingSpecifiers(operation)) {
        if (fixes.size() == before)
            offerFix(overlay, subject, goal, {{Edit::Kind::AddSpecifier, std::string(specifier), &leaf}}, fixes);
    }
}

} // namespace

std::vector<Fix> survivalFixes(const Overlay& overlay, const Subject& subject, Question operation, Verdict verdict)
{
    std::vector<Fix> fixes;
    if (verdict == Verdict::No) {
        offerFix(overlay, subject, {operation, Verdict::Yes}, keepingEdits(overlay, subject, operation), fixes);
        if (operation == Question::Pie)
            offerPieOnly(overlay, subject,
                         {operation, Verdict::Yes, kPieOnlyWording, {{Question::Duplicate, Verdict::No}}}, fixes);
    } else if (verdict == Verdict::Yes) {
        if (operation == Question::Duplicate)
            offerPieOnly(overlay, subject, {operation, Verdict::No, kPieOnlyWording, {{Question::Pie, Verdict::Yes}}},
                         fixes);
        offerDropping(overlay, subject, operation, fixes);
    }
    return fixes;
}

} // namespace propscope
