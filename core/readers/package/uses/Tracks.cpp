#include "core/readers/package/uses/Reading.h"

namespace propscope::asset {
namespace {

/// Reads the tracks of one sequence. What it learns of each bound object is kept as a Track without a path.
class SequenceReader {
public:
    SequenceReader(Reading& reading, const Export& sequence)
        : m_reading(reading), m_package(reading.package), m_sequence(sequence)
    {
    }

    void read(const Tags& scene, const Tags& sequence, std::vector<Track>& tracks)
    {
        readRecordedObjects(scene);
        findWidgets(sequence);
        findOwnComponents(sequence.members("ObjectReferences"));
        findActors(sequence.members("BindingReferences"));
        findComponents();
        const Text sequenceName = m_sequence.name.keptIn(m_reading.contents.pool);
        for (const Tags& binding : scene.structs("ObjectBindings")) {
            Track track = m_bound[binding.guid("ObjectGuid")].track;
            track.sequence = sequenceName;
            track.blueprint = m_reading.blueprintOf(m_sequence);
            if (track.binding.empty())
                track.binding = m_reading.keep(binding.name("BindingName"));
            for (const Ref ref : binding.refs("Tracks")) {
                const std::optional<Object> saved = m_reading.open(ref);
                track.path = saved ? pathOf(saved->tags) : Text();
                if (track.path.empty())
                    continue;
                track.trackClass = m_reading.keep(m_package.exportOf(ref)->className);
                tracks.push_back(track);
            }
        }
    }

private:
    struct BoundObject {
        Track track;
        Guid parent;
        /// The object's name within its parent's object.
        std::string subobject;
        /// The export, where the object is in this package.
        Ref object = Ref::Null;
        /// A function finds the object at run time.
        bool isDynamic = false;
    };

    Text pathOf(const Tags& track)
    {
        const Tags binding = track.find("PropertyBinding") ? track.members("PropertyBinding") : track;
        const std::string path = binding.name("PropertyPath");
        return m_reading.keep(path.empty() ? binding.name("PropertyName") : path);
    }

    void setFound(BoundObject& bound, const Export* object)
    {
        if (!object || bound.isDynamic)
            return;
        bound.object = object->self;
        bound.track.type = m_reading.typeName(object->type);
        bound.track.target = TrackTarget::Found;
    }

    void readRecordedObjects(const Tags& scene)
    {
        for (const Text list : {"Possessables", "Spawnables"}) {
            for (const Tags& record : scene.structs(list)) {
                BoundObject& bound = m_bound[record.guid("Guid")];
                bound.track.binding = m_reading.keep(record.name("Name"));
                bound.parent = record.guid("ParentGuid");
                bound.isDynamic = isDynamic(record);
                if (const Tag* type = record.find("PossessedObjectClass")) {
                    bound.track.type = type->type.is("ObjectProperty")
                                           ? m_reading.typeName(record.ref("PossessedObjectClass"))
                                           : m_reading.values.read(*type).text;
                }
                setFound(bound, m_package.exportOf(record.ref("ObjectTemplate")));
            }
        }
    }

    static bool isDynamic(const Tags& record) { return record.members("DynamicBinding").ref("Function") != Ref::Null; }

    void findWidgets(const Tags& animation)
    {
        const Export* tree = m_reading.childOf(m_sequence.outer, "WidgetTree");
        for (const Tags& binding : animation.structs("AnimationBindings")) {
            BoundObject& bound = m_bound[binding.guid("AnimationGuid")];
            bound.isDynamic |= isDynamic(binding);
            if (bound.isDynamic || !tree)
                continue;
            if (binding.flag("bIsRootWidget")) {
                bound.track.type = m_reading.blueprintOf(m_sequence);
                bound.track.target = TrackTarget::Found;
                continue;
            }
            bound.track.widget = m_reading.keep(binding.name("WidgetName"));
            const Export* widget = m_reading.childOf(tree->self, bound.track.widget);
            if (!widget)
                bound.track.target = TrackTarget::Gone;
            else if (binding.name("SlotWidgetName").empty())
                setFound(bound, widget);
            else if (const std::optional<Object> saved = m_reading.open(*widget))
                setFound(bound, m_package.exportOf(saved->tags.ref("Slot")));
        }
    }

    /// Of a sequence that is a component of a Blueprint.
    void findOwnComponents(const Tags& references)
    {
        const Tag* ids = references.find("BindingIds");
        const Export* generated = m_package.outermostOf(m_sequence);
        if (!ids || !generated->className.ends_with("GeneratedClass"))
            return;
        const Value guids = m_reading.values.read(*ids);
        const std::vector<Tags> lists = references.structs("References");
        for (std::size_t i = 0; i < std::min(guids.items().size(), lists.size()); ++i) {
            BoundObject& bound = m_bound[Guid::parse(guids.items()[i].text)];
            for (const Tags& reference : lists[i].structs("Array")) {
                if (const std::string kind = reference.name("Type"); kind.ends_with("Component")) {
                    const std::string name = reference.string("PathToComponent") + "_GEN_VARIABLE";
                    setFound(bound, m_reading.childOf(generated->self, name));
                } else if (!kind.ends_with("ExternalActor")) {
                    bound.track.type = m_reading.typeName(generated->self);
                    bound.track.target = TrackTarget::Found;
                }
            }
        }
    }

    void findActors(const Tags& references)
    {
        if (const Tag* map = references.find("BindingIdToReferences")) {
            Cursor in = map->value;
            in.skip(in.count(kGuidSize) * kGuidSize);
            for (std::int32_t left = in.count(kGuidSize); left > 0 && in.ok(); --left) {
                BoundObject& bound = m_bound[in.guid()];
                for (const Tags& reference : Tags(m_package, in).structs("References")) {
                    setActorPath(bound, reference.find("ExternalObjectPath"));
                    bound.subobject = reference.string("ObjectPath");
                }
            }
        }
        for (const Tags& reference : references.structs("SortedReferences")) {
            BoundObject& bound = m_bound[reference.guid("ID")];
            if (const std::optional<Object> custom = m_reading.open(reference.ref("CustomBinding")))
                setFound(bound, m_package.exportOf(custom->tags.ref("ActorTemplate")));
            const Tags locator = reference.members("Locator");
            if (const Tag* fragments = locator.find("Fragments")) {
                Cursor in = fragments->value;
                // Further fragments lead on to a part of the actor.
                if (in.int32() != 1)
                    continue;
                const Name kind = m_package.readName(in);
                if (kind.is("actor"))
                    setActorPath(bound, Tags(m_package, in).find("Path"));
                else if (kind.is("subobj"))
                    bound.subobject = Tags(m_package, in).string("PathWithinContext");
            }
        }
    }

    void setActorPath(BoundObject& bound, const Tag* path)
    {
        if (const Text text = path && !bound.isDynamic ? m_reading.values.read(*path).text : Text(); text.contains(':'))
            bound.track.actorPath = text;
    }

    /// Those of a spawned actor are in this package, and those of a placed one in its map.
    void findComponents()
    {
        for (auto& [guid, bound] : m_bound) {
            const auto parent =
                bound.track.target == TrackTarget::Recorded ? m_bound.find(bound.parent) : m_bound.end();
            if (parent == m_bound.end() || bound.isDynamic)
                continue;
            const BoundObject& actor = parent->second;
            if (actor.object != Ref::Null)
                setFound(bound, m_reading.childOf(actor.object, bound.track.binding));
            else if (actor.parent.isNull() && !actor.track.actorPath.empty() && !bound.subobject.empty())
                bound.track.actorPath = m_reading.keep(concat(actor.track.actorPath, ".", bound.subobject));
        }
    }

    Reading& m_reading;
    const Package& m_package;
    const Export& m_sequence;
    std::map<Guid, BoundObject> m_bound;
};

/// A widget Blueprint lists its animations. Any other is the compiler's copy, or was deleted.
class ListedAnimations {
public:
    bool isLeftOver(const Package& package, const Export& sequence)
    {
        const Export* blueprint = package.exportOf(sequence.outer);
        if (sequence.className != "WidgetAnimation" || !blueprint)
            return false;
        if (!blueprint->className.ends_with("Blueprint"))
            return true;
        const auto [listed, isNew] = m_byBlueprint.try_emplace(blueprint->self);
        if (isNew) {
            const std::vector<Ref> animations = readObjectTentatively(package, *blueprint).tags.refs("Animations");
            listed->second.insert(animations.begin(), animations.end());
        }
        return !listed->second.contains(sequence.self);
    }

private:
    std::map<Ref, std::set<Ref>> m_byBlueprint;
};

} // namespace

void readTracks(Reading& reading)
{
    const Package& package = reading.package;
    if (!package.hasName("ObjectBindings"))
        return;
    ListedAnimations animations;
    std::vector<Track> tracks;
    for (const Export* scene : package.exportsOfClass("MovieScene")) {
        const Export* sequence = package.exportOf(scene->outer);
        if (!sequence || animations.isLeftOver(package, *sequence))
            continue;
        const std::optional<Object> savedScene = reading.open(*scene);
        const std::optional<Object> savedSequence = reading.open(*sequence);
        if (savedScene && savedSequence)
            SequenceReader(reading, *sequence).read(savedScene->tags, savedSequence->tags, tracks);
    }
    FileUses& contents = reading.contents;
    contents.tracks = contents.pool.keep(tracks);
    for (const Track& track : contents.tracks) {
        contents.uses.push_back({.kind = UseKind::Track,
                                 .owner = track.type,
                                 .member = track.path,
                                 .place = track.sequence,
                                 .track = &track});
    }
}

} // namespace propscope::asset
