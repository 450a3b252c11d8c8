#include "core/base/QtText.h"
#include "core/targeting/SceneJson.h"
#include "core/targeting/text/JsonValues.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace propscope::targeting {
namespace {

QJsonObject placementJson(const Placement& placement)
{
    const Placement identity;
    QJsonObject object;
    if (placement.location != identity.location)
        object["location"] = toJson(placement.location);
    if (placement.rotation != identity.rotation)
        object["rotation"] = toJson(placement.rotation);
    if (placement.scale != identity.scale)
        object["scale"] = toJson(placement.scale);
    return object;
}

void putText(QJsonObject& object, const QString& key, Text text)
{
    if (!text.empty())
        object[key] = toQString(text);
}

QJsonObject componentJson(const Component& component)
{
    QJsonObject bones;
    QJsonObject parents;
    for (const Bone& bone : component.mesh.bones) {
        bones[toQString(bone.name)] = placementJson(bone.placement);
        putText(parents, toQString(bone.name), bone.parent);
    }
    QJsonObject sockets;
    for (const Socket& socket : component.mesh.sockets) {
        QJsonObject entry{{"transform", placementJson(socket.placement)}};
        putText(entry, "bone", socket.bone);
        sockets[toQString(socket.name)] = entry;
    }
    QJsonObject object{{"owner", placementJson(component.owner)},
                       {"relative", placementJson(component.relative)},
                       {"bones", bones},
                       {"sockets", sockets}};
    putText(object, "asset", component.mesh.asset);
    if (!parents.isEmpty())
        object["boneParents"] = parents;
    return object;
}

QJsonObject targetsJson(const Targets& targets)
{
    QJsonArray actors;
    for (const std::optional<Vector>& actor : targets.actors)
        actors.append(actor ? QJsonValue(toJson(*actor)) : QJsonValue());
    return {{"actors", actors}, {"traceStart", toJson(targets.traceStart)}};
}

} // namespace

std::string writeScene(const Scene& scene)
{
    QJsonObject object{{"version", kSceneVersion}, {"locationType", toQString(locationTypeName(scene.locationType))}};
    if (scene.isSet(Field::LiteralTransform))
        object["literalTransform"] = placementJson(scene.literalTransform);
    if (scene.sourceActor)
        object["sourceActor"] = placementJson(*scene.sourceActor);
    if (scene.sourceComponent)
        object["sourceComponent"] = componentJson(*scene.sourceComponent);
    putText(object, "sourceSocketName", scene.sourceSocketName);
    putText(object, "sourceAbility", scene.sourceAbility);
    if (scene.targets != Targets())
        object["targets"] = targetsJson(scene.targets);
    return QJsonDocument(object).toJson().toStdString();
}

} // namespace propscope::targeting
