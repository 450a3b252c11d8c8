#include "core/targeting/Rigs.h"
#include "core/targeting/Resolver.h"
#include "tests/core/targeting/Closeness.h"
#include "tests/support/Suite.h"

#include <numbers>

namespace propscope::test {

using namespace targeting;

class RigsTest : public QObject {
    Q_OBJECT

    static SourceFile fileOf(const std::string& package, const Rig& rig)
    {
        auto contents = std::make_shared<FileContents>();
        contents->rigs.push_back(rig);
        return {.path = package + ".uasset", .package = package, .contents = contents};
    }

    static Rig skeleton()
    {
        constexpr double half = std::numbers::sqrt2 / 2;
        return {.name = "SK_Crane",
                .bones = {{"mast", {}, {0, 0, half, half}, {0, 0, 100}}, {"jib", 0, {0, 0, 0, 1}, {50, 0, 0}}},
                .sockets = {{"Hook", "jib", {10, 0, 0}}, {"Light", "mast"}}};
    }

    static Rig skeletalMesh()
    {
        return {RigKind::SkeletalMesh, "Crane", "/Game/SK_Crane.SK_Crane", {}, {{"hook", "jib", {30, 0, 0}}}};
    }

    /// Of the first by name.
    static Result<Mesh> firstMesh(const std::vector<SourceFile>& files)
    {
        const std::vector<RigAsset> assets = findRigs(files);
        return meshOf(assets.at(0), assets);
    }

private slots:
    void posesBonesThroughTheirParents()
    {
        const Scene scene = withMesh({}, firstMesh({fileOf("/Game/SK_Crane", skeleton())}).value());
        QCOMPARE(scene.sourceSocketName, "Hook");
        COMPARE_TRANSFORM(resolve(scene).transform, {0, 60, 100}, {0, 90, 0});
    }

    void aMeshTakesItsOwnSkeletonAndItsSocketsWin()
    {
        const Mesh mesh = firstMesh({fileOf("/Game/Old/SK_Crane", {.name = "SK_Crane"}),
                                     fileOf("/Game/SK_Crane", skeleton()), fileOf("/Game/Crane", skeletalMesh())})
                              .value();
        QCOMPARE(joined(mesh.names(), " "), "hook Light mast jib");
        COMPARE_TRANSFORM(resolve(withMesh({}, mesh)).transform, {0, 80, 100}, {0, 90, 0});
    }

    void refusesAMeshWhoseSkeletonIsMissing()
    {
        QCOMPARE(firstMesh({fileOf("/Game/Crane", skeletalMesh())}).error().id(), "skeleton-not-found");
    }

    void refusesAPoseThatIsNotFinite()
    {
        Rig broken = skeleton();
        broken.bones[0].location[0] = std::numeric_limits<double>::quiet_NaN();
        QCOMPARE(firstMesh({fileOf("/Game/SK_Crane", broken)}).error().id(), "rig-out-of-range");
    }
};

PROPSCOPE_SUITE(RigsTest)

} // namespace propscope::test

#include "RigsTest.moc"
