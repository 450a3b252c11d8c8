#include "core/checks/Registry.h"
#include "core/checks/uht/Written.h"
#include "core/model/NameChains.h"
#include "core/model/facts/Names.h"

namespace propscope::checks {
namespace {

bool isPlainDelegate(const LocatedFact& declared)
{
    const auto* alias = declared->as<fact::Alias>();
    return alias && !alias->delegateMacro.empty();
}

/// What the project's headers declare without reflection.
class PlainNames {
public:
    explicit PlainNames(const Project& project) : m_names(collect(project)) {}

    const LocatedFact* find(Text module, Text scope, Text name) const
    {
        for (auto at = m_names.first(name); at != NameChains::kEnd; at = m_names.next(at)) {
            // One in a class, a namespace or an #if may share its name with a reflected type of an unopened plugin.
            const LocatedFact& plain = m_declared[at];
            if (plain.file->module == module && plain->scope == scope && (scope.empty() || isPlainDelegate(plain)) &&
                !isDamaged(*plain.file) && plain.file->isBuilt)
                return &plain;
        }
        return nullptr;
    }

private:
    std::vector<Text> collect(const Project& project)
    {
        std::vector<Text> names;
        const auto add = [&](const auto& plain) {
            m_declared.push_back(plain);
            names.push_back(plain->name);
        };
        std::ranges::for_each(project.facts<fact::PlainType>(), add);
        std::ranges::for_each(project.facts<fact::Alias>(), add);
        return names;
    }

    std::vector<LocatedFact> m_declared;
    NameChains m_names;
};

const LocatedFact* plainDeclarationOf(const ValueType& value, const Type& user, const Project& project)
{
    if (value.target || (isKindCertain(value) && value.kind != ValueKind::Object && value.kind != ValueKind::Enum &&
                         value.kind != ValueKind::MulticastDelegate))
        return nullptr;
    const PlainNames& names = project.derived<PlainNames>();
    const LocatedFact* nested = names.find(user.file->module, user.name(), value.name);
    return nested ? nested : names.find(user.file->module, {}, value.name);
}

Phrase whyRejected(const LocatedFact& plain)
{
    if (isPlainDelegate(plain))
        return Phrase("unreflected-type", "%1 is not a dynamic delegate, so UnrealHeaderTool rejects %2. Declare it "
                                          "with a DECLARE_DYNAMIC_ macro, or remove the UPROPERTY.");
    if (plain->as<fact::Alias>())
        return Phrase("unreflected-type", "%1 is an alias, which UnrealHeaderTool does not follow, so it rejects %2. "
                                          "Write the type out.");
    return Phrase("unreflected-type", "%1 is declared in %3 without USTRUCT, UCLASS or UENUM, so UnrealHeaderTool "
                                      "rejects %2. Add that macro, or remove the UPROPERTY.");
}

bool isNeverReflected(const ValueType& value)
{
    static constexpr Text names[] = {"TSharedPtr", "TSharedRef", "TWeakPtr",  "TUniquePtr", "TFunction",  "TPair",
                                     "TTuple",     "TQueue",     "TMultiMap", "TDelegate",  "TArrayView", "char",
                                     "long",       "short",      "long long", "size_t",     "int32_t",    "uint32_t",
                                     "int64_t",    "uint64_t",   "uint8_t"};
    return !value.target && value.wrapper == Wrapper::None && !isKindCertain(value) &&
           (value.name.starts_with("std::") || isAmong(value.name, names));
}

bool isTooNew(const PropertyType& type, EngineVersion version)
{
    return version <= kLastEngine4 &&
           (type.container == Container::Optional || type.value.wrapper == Wrapper::ObjectPtr);
}

void findUnreflectedType(const Property& property, Inspection& inspection)
{
    if (isTooNew(property.type, inspection.version()))
        inspection.report(property, {Phrase("unreflected-type",
                                            "UE %1 does not have the property type %2 yet, so UnrealHeaderTool rejects "
                                            "it. Use another type, or set the engine version if that is wrong."),
                                     inspection.version().toString(), property.typeName});
    for (const ValueType& value : valuesOf(property.type)) {
        if (isNeverReflected(value))
            inspection.report(property,
                              {Phrase("unreflected-type", "UnrealHeaderTool does not know %1, so it rejects "
                                                          "%2. Use a reflected type, or remove the UPROPERTY."),
                               value.name, property.name()});
        else if (const LocatedFact* plain = plainDeclarationOf(value, *property.owner, inspection.project()))
            inspection.report(property, {whyRejected(*plain), value.name, property.name(), plain->file->path});
    }
}

} // namespace

Check unreflectedType()
{
    return {Phrase("unreflected-type", "A property of a type that is not reflected"), Severity::Error,
            findUnreflectedType, Reach::Headers};
}

} // namespace propscope::checks
