#include "core/checks/Registry.h"
#include "core/checks/uht/Written.h"
#include "core/model/facts/Construction.h"

namespace propscope::checks {
namespace {

bool isObjectPointer(const ValueType& value)
{
    // Only a UObject fits in a TObjectPtr, so its class need not be known.
    return value.wrapper == Wrapper::ObjectPtr ||
           (value.isHardObject() && value.target && value.target->kind() == TypeKind::Class);
}

/// Looks through containers to any depth, but into no callback or smart pointer, whose arguments are not stored.
bool holdsObjectPointer(TypeSpelling spelling, const Property& member, const Project& project, int depth = 0)
{
    static constexpr Text containers[] = {"TArray", "TSet",      "TMap",         "TOptional",    "TPair",
                                          "TTuple", "TMultiMap", "TSortedMap",   "TSparseArray", "TStaticArray",
                                          "TQueue", "TDeque",    "TChunkedArray"};
    constexpr int deepest = 8;
    Text arguments = spelling;
    if (!isAmong(takeUntil(arguments, '<'), containers) || !arguments.ends_with('>'))
        return isObjectPointer(project.resolve(spelling, member.owner->file).value);
    for (arguments.remove_suffix(1); !arguments.empty() && depth < deepest;) {
        if (holdsObjectPointer(takeTemplateArgument(arguments), member, project, depth + 1))
            return true;
    }
    return false;
}

/// Such code may hand any member to the collector.
bool reportsOwnReferences(const Type& type, const Project& project)
{
    return std::ranges::count(type.decl->plainMethods, Text("AddReferencedObjects"), &FunctionDecl::name) > 0 ||
           std::ranges::any_of(project.facts<fact::StructTrait>(type.name()),
                               [](const auto& trait) { return trait->name == "WithAddStructReferencedObjects"; });
}

/// The collector would follow a struct's uninitialised pointer once it is a UPROPERTY.
std::vector<Edit> reflectingEdits(const Property& member)
{
    std::vector<Edit> edits{{Edit::Kind::Reflect, {}, &member}};
    if (member.owner->kind() == TypeKind::Struct && member.decl->type.ends_with('*') &&
        !member.decl->traits.has(MemberTrait::Initialised))
        edits.push_back(
            {Edit::Kind::Initialise, {}, &member, nullptr, member.decl->arraySize.empty() ? "nullptr" : "{}"});
    return edits;
}

void findObjectWithoutUProperty(const Type& type, Inspection& inspection)
{
    const Project& project = inspection.project();
    // A tick function points back at the object that holds it, as the engine's own do.
    const bool isStruct = type.kind() == TypeKind::Struct && !type.traits.has(TypeTrait::NoExport) &&
                          !type.ancestorNamed("FTickFunction");
    if ((type.kind() != TypeKind::Class && !isStruct) || type.plainMembers.empty() ||
        reportsOwnReferences(type, project))
        return;
    for (const Property& member : type.plainMembers) {
        const TypeSpelling spelling = member.decl->type;
        if ((!spelling.contains('*') && !spelling.contains("TObjectPtr")) ||
            !holdsObjectPointer(spelling, member, project))
            continue;
        if (!canBecomeProperty(member)) {
            inspection.report(member, {Phrase("object-without-uproperty",
                                              "%1 holds UObject pointers that the garbage collector neither keeps nor "
                                              "clears, and as it is declared it cannot simply become a UPROPERTY. Use "
                                              "TWeakObjectPtr, or TStrongObjectPtr to keep the objects."),
                                       member.name()});
            continue;
        }
        inspection
            .report(member, {Phrase("object-without-uproperty",
                                    "%1 points to a UObject but is not a UPROPERTY, so the garbage collector "
                                    "neither keeps the object nor clears the pointer, and a duplicate or PIE "
                                    "copy loses it. Add UPROPERTY(), or use TWeakObjectPtr."),
                             member.name()})
            .fix({Phrase("fix", "Make %1 a UPROPERTY."), member.name()}, reflectingEdits(member));
    }
}

} // namespace

Check objectWithoutUProperty()
{
    return {Phrase("object-without-uproperty", "An object pointer without UPROPERTY"), Severity::Warning,
            findObjectWithoutUProperty};
}

} // namespace propscope::checks
