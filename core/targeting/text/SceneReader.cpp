#include "core/base/Decode.h"
#include "core/base/InputFile.h"
#include "core/base/QtText.h"
#include "core/targeting/SceneJson.h"
#include "core/targeting/text/JsonOutline.h"
#include "core/targeting/text/Numbers.h"
#include "core/targeting/text/TransformParser.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <utility>

namespace propscope::targeting {
namespace {

constexpr qint64 kLargestSceneMegabytes = 8;
constexpr qint64 kLargestScene = kLargestSceneMegabytes << 20;

/// A JSON value and the name of its field.
struct Node {
    QJsonValue value;
    std::string field;

    bool isAbsent() const { return value.isNull() || value.isUndefined(); }
    Node child(const QString& key) const
    {
        return {value[key], concat(field, field.empty() ? "" : ".", key.toStdString())};
    }
    Node item(qsizetype index) const { return {value[index], concat(field, "[", std::to_string(index), "]")}; }
};

/// Keeps the first error and carries on with defaults, so that the code reads like the format.
class SceneReader {
public:
    Result<Scene> read(const Node& root)
    {
        checkVersion(root.child("version"));
        isObject(root, {"version", "locationType", "literalTransform", "sourceActor", "sourceComponent",
                        "sourceSocketName", "sourceAbility", "targets"});
        Scene scene;
        if (const Node type = root.child("locationType"); !type.isAbsent()) {
            const std::string name = type.value.isDouble() ? shortNumber(type.value.toDouble()) : text(type);
            scene.locationType = take(parseLocationType(name, type.field));
        }
        checkLiteralText(root.child("literalTransform"), scene.locationType);
        scene.literalTransform = placement(root.child("literalTransform"));
        if (const Node actor = root.child("sourceActor"); !actor.isAbsent())
            scene.sourceActor = placement(actor);
        if (const Node source = root.child("sourceComponent"); !source.isAbsent())
            scene.sourceComponent = component(source);
        scene.sourceSocketName = text(root.child("sourceSocketName"));
        scene.sourceAbility = text(root.child("sourceAbility"));
        scene.targets = targets(root.child("targets"));
        if (m_error)
            return std::unexpected(*m_error);
        return scene;
    }

private:
    void checkVersion(const Node& node)
    {
        const double version = node.isAbsent() ? kSceneVersion : number(node);
        if (version > kSceneVersion)
            fail({Phrase("scene-too-new",
                         "version: the scene has version %1, and this Propscope reads up to %2. Update Propscope."),
                  shortNumber(version), kSceneVersion});
        else if (version != kSceneVersion)
            fail({Phrase("scene-bad-version", "version: there is no scene version %1."), shortNumber(version)});
    }

    /// Only the literal is taken from a whole struct's text, so a type that says otherwise must not pass unseen.
    void checkLiteralText(const Node& node, LocationType type)
    {
        const Result<Scene> whole = parseStruct(node.value.toString().toStdString());
        if (whole && whole->locationType != Scene().locationType && whole->locationType != type)
            fail({Phrase("ignored-location-type", "%1: the text holds a LocationType, which this field ignores. Set "
                                                  "locationType to the same, or give only the transform."),
                  node.field});
    }

    Component component(const Node& node)
    {
        if (!isObject(node, {"owner", "relative", "asset", "bones", "boneParents", "sockets"}))
            return {};
        Component result{
            placement(node.child("owner")), placement(node.child("relative")), {text(node.child("asset"))}};
        const Node bones = node.child("bones");
        const Node parents = node.child("boneParents");
        isObject(parents);
        for (const QString& name : keysOf(bones))
            result.mesh.bones.push_back({name.toStdString(), placement(bones.child(name)), text(parents.child(name))});
        const Node sockets = node.child("sockets");
        for (const QString& name : keysOf(sockets)) {
            const Node socket = sockets.child(name);
            isObject(socket, {"bone", "transform"});
            const std::string bone = text(socket.child("bone"));
            result.mesh.sockets.push_back(
                {name.toStdString(), placement(socket.child("transform")), isNone(bone) ? "" : bone});
        }
        return result;
    }

    Targets targets(const Node& node)
    {
        Targets result;
        if (!isObject(node, {"actors", "traceStart"}))
            return result;
        result.traceStart = row(node.child("traceStart"), Row::Location, {}).location;
        const Node actors = node.child("actors");
        const qsizetype count = actors.value.toArray().size();
        if ((!actors.isAbsent() && !actors.value.isArray()) || std::cmp_greater(count, kMostTargets))
            fail({Phrase("expected-list", "%1: expected a list of at most %2 locations."), actors.field, kMostTargets});
        for (qsizetype i = 0; i < count && !m_error; ++i) {
            const Node actor = actors.item(i);
            result.actors.push_back(actor.isAbsent() ? std::nullopt
                                                     : std::optional(row(actor, Row::Location, {}).location));
        }
        return result;
    }

    Placement placement(const Node& node)
    {
        if (node.value.isString())
            return take(parseTransform(text(node), node.field));
        if (!node.isAbsent() && !node.value.isObject())
            fail({Phrase("expected-transform",
                         "%1: expected an object with location, rotation and scale, or a transform's text."),
                  node.field});
        if (!isObject(node, {"location", "rotation", "quaternion", "scale"}))
            return {};
        Placement result = row(node.child("location"), Row::Location, {});
        result = row(node.child("rotation"), Row::Rotation, result);
        result = row(node.child("scale"), Row::Scale, result);
        if (const Node quaternion = node.child("quaternion"); !quaternion.isAbsent()) {
            if (!node.child("rotation").isAbsent())
                fail({Phrase("two-rotations", "%1: give rotation or quaternion, not both."), node.field});
            result.rotation = take(checkedQuaternion(numbers<4>(quaternion), quaternion.field));
        }
        return result;
    }

    Placement row(const Node& node, Row which, Placement base)
    {
        if (node.isAbsent())
            return base;
        if (node.value.isString())
            return take(parseRow(text(node), which, base, node.field));
        const auto [first, second, third] = numbers<3>(node);
        if (which == Row::Rotation)
            base.rotation = {first, second, third};
        else
            setRowValues(base, which, {first, second, third});
        return base;
    }

    template <std::size_t Count>
    std::array<double, Count> numbers(const Node& node)
    {
        std::array<double, Count> result{};
        if (node.value.toArray().size() != static_cast<qsizetype>(Count))
            fail({Phrase("expected-numbers", "%1: expected a list of %2 numbers."), node.field, Count});
        for (std::size_t i = 0; i < Count && !m_error; ++i)
            result.at(i) = number(node.item(static_cast<qsizetype>(i)));
        return result;
    }

    double number(const Node& node)
    {
        if (node.value.isString())
            return take(parseNumber(text(node), node.field));
        if (!node.value.isDouble())
            fail({Phrase("expected-number", "%1: expected a number."), node.field});
        return take(checkedNumber(node.value.toDouble(), node.field));
    }

    std::string text(const Node& node)
    {
        if (!node.isAbsent() && !node.value.isString())
            fail({Phrase("expected-text", "%1: expected text in quotes."), node.field});
        return node.value.toString().toStdString();
    }

    bool isObject(const Node& node)
    {
        if (!node.isAbsent() && !node.value.isObject())
            fail({Phrase("expected-object", "%1: expected an object in braces."), node.field});
        return node.value.isObject();
    }

    bool isObject(const Node& node, const std::vector<Text>& fields)
    {
        for (const QString& key : keysOf(node)) {
            const std::string name = key.toStdString();
            if (!m_error && std::ranges::find(fields, name) == fields.end())
                fail(unknownField(node.child(key), nearMisses(name, fields, 1), fields));
        }
        return node.value.isObject();
    }

    static Message unknownField(const Node& node, const std::vector<Text>& similar, const std::vector<Text>& fields)
    {
        if (!similar.empty())
            return {Phrase("misspelt-field", "%1: unknown field. Did you mean %2?"), node.field, similar.front()};
        return {Phrase("unknown-field", "%1: unknown field. The fields here are %2."), node.field,
                joined(fields, ", ")};
    }

    QStringList keysOf(const Node& node) { return isObject(node) ? node.value.toObject().keys() : QStringList(); }

    template <typename Value>
    Value take(const Result<Value>& result)
    {
        if (!result)
            fail(result.error());
        return result.value_or(Value());
    }

    void fail(const Message& message)
    {
        if (!m_error)
            m_error = message;
    }

    std::optional<Message> m_error;
};

Message syntaxError(Text json, const QJsonParseError& error)
{
    const Text before = json.substr(0, static_cast<std::size_t>(error.offset));
    const auto line = std::ranges::count(before, '\n') + 1;
    const std::string field = outlineOf(before).openField;
    const std::string reason = error.errorString().toStdString();
    if (field.empty())
        return {Phrase("scene-syntax", "Not valid JSON on line %1: %2."), line, reason};
    if (error.error == QJsonParseError::IllegalNumber || error.error == QJsonParseError::IllegalValue)
        return {Phrase("scene-bad-value", "%1: the value on line %2 is not valid JSON. NaN and infinity are not "
                                          "allowed, and text needs double quotes."),
                field, line};
    return {Phrase("scene-syntax-near", "Not valid JSON on line %1, at or after %2: %3."), line, field, reason};
}

} // namespace

bool looksLikeScene(Text bytes)
{
    std::string storage;
    const Text json = trimmed(decodeText(bytes.substr(0, kLargestScene), storage));
    return json.starts_with('{') && std::ranges::any_of(outlineOf(json).topKeys, [](Text key) {
               return std::ranges::any_of(kFields, [key](Field field) { return key == fieldId(field); });
           });
}

Result<Scene> readScene(Text bytes)
{
    if (bytes.size() > kLargestScene)
        return std::unexpected(
            Message(Phrase("scene-too-large", "A scene may have at most %1 MB."), kLargestSceneMegabytes));
    std::string storage;
    const Text json = decodeText(bytes, storage);
    if (trimmed(json).empty())
        return std::unexpected(Message(Phrase("empty-scene", "The scene is empty.")));
    if (!trimmed(json).starts_with('{'))
        return std::unexpected(
            Message(Phrase("not-a-scene", "This is not a scene: it begins with \"%1\" and not with a JSON object."),
                    excerptOf(json)));

    QJsonParseError error;
    const auto document = QJsonDocument::fromJson(QByteArray(json.data(), static_cast<qsizetype>(json.size())), &error);
    if (error.error != QJsonParseError::NoError)
        return std::unexpected(syntaxError(json, error));
    if (const std::string repeated = outlineOf(json).repeatedField; !repeated.empty())
        return std::unexpected(Message(Phrase("repeated-field", "%1 is given twice."), repeated));
    return SceneReader().read({document.object(), {}});
}

Result<Scene> loadScene(const QString& path)
{
    const std::string name = QDir::toNativeSeparators(path).toStdString();
    InputFile file(path);
    if (!file.isOpen())
        return std::unexpected(
            Message(Phrase("unreadable-scene", "Cannot read %1: %2"), name, file.errorString().toStdString()));
    Result<Scene> scene = readScene(viewOf(file.read(kLargestScene + 1)));
    if (!scene)
        return std::unexpected(
            Message(Phrase("in-scene-file", "%1: %2"), name, scene.error().translated().toStdString()));
    return scene;
}

} // namespace propscope::targeting
