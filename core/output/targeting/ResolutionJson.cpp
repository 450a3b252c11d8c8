#include "core/base/QtText.h"
#include "core/output/targeting/ResolutionOutput.h"
#include "core/targeting/SceneFixes.h"
#include "core/targeting/TargetData.h"
#include "core/targeting/text/JsonValues.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>

namespace propscope::targeting {
namespace {

/// Hides the noise of the last bits, so that a right angle gives 0 and not 1e-14.
QJsonArray withoutNoise(const QJsonArray& numbers)
{
    constexpr double grain = 1e10;
    QJsonArray result;
    for (const auto& value : numbers) {
        const double number = value.toDouble();
        result.append(std::abs(number) < 1e5 ? std::round(number * grain) / grain + 0.0 : number);
    }
    return result;
}

QJsonObject transformJson(const Transform& transform, EngineVersion version)
{
    const Quaternion& q = transform.rotation;
    return {{"location", withoutNoise(toJson(transform.location))},
            {"rotation", withoutNoise(toJson(printedPlacement(transform, version).rotation))},
            {"quaternion", withoutNoise({q.x, q.y, q.z, q.w})},
            {"scale", withoutNoise(toJson(transform.scale))}};
}

QJsonObject stepJson(const Step& step)
{
    return {{"id", step.message.id()},
            {"text", toQString(step.message.english())},
            {"outcome", toQString(outcomeId(step.outcome))},
            {"evidence", toQString(evidenceId(step.evidence))}};
}

template <typename Items, typename Convert>
QJsonArray arrayOf(const Items& items, Convert convert)
{
    QJsonArray array;
    for (const auto& item : items)
        array.append(convert(item));
    return array;
}

QJsonObject handleJson(const TargetDataHandle& handle, EngineVersion version)
{
    const auto entryJson = [&](const TargetDataEntry& entry) {
        return QJsonObject{
            {"type", toQString(handle.entryType)},
            {"actors", arrayOf(entry.actors, [](std::size_t index) { return static_cast<qint64>(index); })},
            {"origin", transformJson(entry.origin, version)}};
    };
    return {{"maker", toQString(handle.call)},
            {"entries", arrayOf(handle.entries, entryJson)},
            {"notes", arrayOf(handle.notes, stepJson)}};
}

} // namespace

std::string resolutionAsJson(const Scene& scene, EngineVersion version)
{
    const Resolution resolution = resolve(scene, version);
    const auto idOf = [](Field field) { return toQString(fieldId(field)); };

    QJsonObject object = transformJson(resolution.transform, version);
    object["engineVersion"] = toQString(version.toString());
    object["summary"] = toQString(resolution.headline.english());
    if (resolution.otherRotator)
        object["otherRotation"] = withoutNoise(toJson(*resolution.otherRotator));
    object["steps"] = arrayOf(resolution.steps, [version](const ResolverStep& step) {
        QJsonObject entry = stepJson(step.step);
        if (step.link) {
            entry["link"] = toQString(linkKindId(step.link->kind));
            entry["world"] = transformJson(step.link->world, version);
        }
        return entry;
    });
    object["ignored"] = arrayOf(resolution.ignored, [&](const IgnoredField& ignored) { return idOf(ignored.field); });
    object["notes"] = arrayOf(resolution.ignored, [](const IgnoredField& ignored) { return stepJson(ignored.reason); });
    object["sent"] = arrayOf(resolution.sent, idOf);
    object["fixes"] = arrayOf(fixesFor(scene), [](const SceneFix& fix) {
        return QJsonObject{{"text", toQString(fix.message.english())}, {"code", toQString(fix.code)}};
    });
    if (!scene.targets.actors.empty()) {
        object["handles"] = arrayOf(kHandleMakers, [&](HandleMaker maker) {
            return handleJson(makeHandle(maker, scene.targets, resolution.transform), version);
        });
    }
    return QJsonDocument(object).toJson().toStdString();
}

} // namespace propscope::targeting
