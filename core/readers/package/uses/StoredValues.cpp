#include "core/readers/package/blueprint/DefaultValues.h"
#include "core/readers/package/uses/Reading.h"
#include "core/readers/package/values/Holders.h"

namespace propscope::asset {
namespace {

/// The engine modules whose objects make up materials, effects, rigs, graphs and the like. They are most of a
/// project's exports, and nobody declares their members.
constexpr Text kMachineryModules[] = {"AIGraph",
                                      "AnimationData",
                                      "AnimGraph",
                                      "AudioEditor",
                                      "BehaviorTreeEditor",
                                      "BlueprintGraph",
                                      "ControlRig",
                                      "ControlRigDeveloper",
                                      "CoreUObject",
                                      "Engine",
                                      "InterchangeEngine",
                                      "InterchangeCore",
                                      "InterchangePipelines",
                                      "InterchangeFactoryNodes",
                                      "InterchangeNodes",
                                      "Landscape",
                                      "MetasoundEditor",
                                      "MetasoundEngine",
                                      "MovieScene",
                                      "MovieSceneTracks",
                                      "NavigationSystem",
                                      "Niagara",
                                      "NiagaraEditor",
                                      "RigVM",
                                      "RigVMDeveloper",
                                      "UMG",
                                      "UMGEditor",
                                      "UnrealEd"};

/// In an asset of those modules, a larger value is a pose, a curve or compiled data.
constexpr std::int64_t kLargestMachineryValue = 1024;

/// Declarations and the editor's records, which are read for what they describe.
bool isDescription(const Export& object)
{
    static constexpr Text endings[] = {"Blueprint",       "GeneratedClass",      "ImportData",
                                       "MetaData",        "ObjectRedirector",    "UserDefinedStruct",
                                       "UserDefinedEnum", "MapBuildDataRegistry"};
    static constexpr Text classes[] = {"World", "Model",     "Polys",       "ModelComponent",
                                       "RigVM", "RigVMLink", "RigHierarchy"};
    return object.className.starts_with("K2Node_") ||
           std::ranges::find(classes, object.className) != std::end(classes) ||
           std::ranges::any_of(endings, [&object](Text ending) { return object.className.ends_with(ending); });
}

bool isMachinery(Text type)
{
    constexpr Text script = "/Script/";
    if (!type.starts_with(script))
        return false;
    type.remove_prefix(script.size());
    return std::ranges::find(kMachineryModules, takeUntil(type, '.')) != std::end(kMachineryModules);
}

class StoredValueReader {
public:
    explicit StoredValueReader(Reading& reading)
        : m_reading(reading), m_package(reading.package), m_holders(m_package),
          m_shortValues(m_package, reading.contents.pool, kLargestMachineryValue)
    {
    }

    std::span<const StoredObject> run()
    {
        for (const Export& object : m_package.exports()) {
            const Placement place = m_holders.of(object);
            if (isWanted(object, place))
                read(object, place);
        }
        return m_reading.contents.pool.keep(m_objects);
    }

private:
    bool isWanted(const Export& object, const Placement& place)
    {
        if (object.isClassDefaults)
            return !object.name.base.starts_with("Default__SKEL_");
        // The compiler copies a widget Blueprint's tree and animations into its class.
        if (m_package.outermostOf(object)->className == "WidgetBlueprintGeneratedClass" || isDescription(object))
            return false;
        return place.holder != Holder::Subobject || !isMachinery(m_reading.typeName(object.type));
    }

    void read(const Export& object, const Placement& place)
    {
        auto [tags, rest] = readObjectTentatively(m_package, object);
        // A class may save data of its own in front of the tags, or leave out what follows them.
        if (!rest.ok() && (place.holder != Holder::Subobject || !tags.all().empty()))
            m_reading.noteDamage(object);
        const bool isBulky = place.holder == Holder::Asset && isMachinery(m_reading.typeName(object.type));
        StoredObject stored{
            .name = object.name.keptIn(m_reading.contents.pool),
            .type = m_reading.typeName(object.type),
            .values = readOwnValues(tags, isBulky ? m_shortValues : m_reading.values, m_reading.contents.pool),
            .holder = place.holder};
        stored.label = place.variable.empty() ? stored.name : m_reading.keep(place.variable);
        if (place.holder == Holder::PlacedActor) {
            stored.label = labelOf(object);
            stored.map = mapOf(object);
        } else if (place.holder == Holder::PlacedSubobject) {
            stored.hostLabel = labelOf(*place.host);
            stored.map = mapOf(*place.host);
        }
        if (place.host) {
            const bool hostIsObject =
                place.holder == Holder::PlacedSubobject || place.holder == Holder::DefaultSubobject;
            stored.hostType = m_reading.typeName(hostIsObject ? place.host->type : place.host->self);
        }
        m_objects.push_back(stored);
        // A composite table's rows are copies of other tables'.
        if (rest.ok() && object.className.ends_with("DataTable") && object.className != "CompositeDataTable")
            readRows(object, m_reading.typeName(tags.ref("RowStruct")), rest);
    }

    void readRows(const Export& table, Text rowType, Cursor in)
    {
        const Text tableName = table.name.keptIn(m_reading.contents.pool);
        for (std::int32_t left = rowType.empty() ? 0 : in.count(2 * kNameSize); left > 0 && in.ok(); --left) {
            const Text name = m_package.readName(in).keptIn(m_reading.contents.pool);
            const Tags row(m_package, in);
            m_objects.push_back({.name = tableName,
                                 .label = name,
                                 .type = rowType,
                                 .values = readOwnValues(row, m_reading.values, m_reading.contents.pool),
                                 .holder = Holder::TableRow});
        }
        if (!in.ok())
            m_reading.noteDamage(table);
    }

    Text labelOf(const Export& actor)
    {
        const auto [entry, isNew] = m_labels.try_emplace(actor.self);
        if (isNew) {
            const std::string label = readObjectTentatively(m_package, actor).tags.string("ActorLabel");
            entry->second = m_reading.keep(label.empty() ? actor.name.toString() : label);
        }
        return entry->second;
    }

    Text mapOf(const Export& actor)
    {
        const Text level = actor.outer < Ref::Null ? m_reading.typeName(actor.outer) : Text();
        return level.substr(0, level.find('.'));
    }

    Reading& m_reading;
    const Package& m_package;
    Holders m_holders;
    ValueReader m_shortValues;
    std::map<Ref, Text> m_labels;
    std::vector<StoredObject> m_objects;
};

void addAttributes(const Value& value, const StoredObject& object, std::vector<Use>& uses)
{
    if (value.type != "GameplayAttribute") {
        for (const Value& item : value.items())
            addAttributes(item, object, uses);
        return;
    }
    // The path is that of the attribute set, a colon and the property.
    const Value* path = value.member("Attribute");
    const Value* owner = value.member("AttributeOwner");
    const Value* name = value.member("AttributeName");
    Use use{.kind = UseKind::Binding, .place = object.name, .object = &object};
    if (path && path->text.contains(':')) {
        use.member = path->text;
        use.owner = takeUntil(use.member, ':');
    } else if (owner && name) {
        use.owner = owner->text;
        use.member = name->text;
    }
    if (!use.member.empty())
        uses.push_back(use);
}

} // namespace

void readStoredValues(Reading& reading)
{
    FileUses& contents = reading.contents;
    contents.objects = StoredValueReader(reading).run();
    const bool namesAttributes = reading.package.hasName("AttributeName") || reading.package.hasName("Attribute");
    for (const StoredObject& object : contents.objects) {
        for (const Value& value : object.values) {
            contents.uses.push_back({.owner = object.type,
                                     .member = value.name,
                                     .guid = value.guid,
                                     .place = object.name,
                                     .value = &value,
                                     .object = &object});
            if (namesAttributes)
                addAttributes(value, object, contents.uses);
        }
    }
}

} // namespace propscope::asset
