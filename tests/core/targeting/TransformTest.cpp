#include "tests/core/targeting/Closeness.h"
#include "tests/support/Suite.h"

namespace propscope::test {

using namespace targeting;

class TransformTest : public QObject {
    Q_OBJECT

    static Quaternion xyzw(double x, double y, double z, double w) { return {w, x, y, z}; }
    static Rotator thereAndBack(const Rotator& rotator, PoleRule rule = PoleRule::KeepYaw)
    {
        return toRotator(toQuaternion(rotator), rule);
    }

private slots:
    void yawWrapsRound()
    {
        QVERIFY(isClose(toQuaternion({0, 90, 0}), xyzw(0, 0, 0.707107, 0.707107)));
        QVERIFY(isClose(toQuaternion({0, 450, 0}), xyzw(0, 0, 0.707107, 0.707107)));
    }

    void pitchAndRollTurnAgainstTheirAxes()
    {
        QVERIFY(isClose(toQuaternion({90, 0, 0}), xyzw(0, -0.707107, 0, 0.707107)));
        QVERIFY(isClose(toQuaternion({0, 0, 90}), xyzw(-0.707107, 0, 0, 0.707107)));
    }

    void combinesAllThreeAngles()
    {
        QVERIFY(isClose(toQuaternion({10, 20, 30}), xyzw(-0.239298, -0.127679, 0.144878, 0.951549)));
        QVERIFY(isClose(thereAndBack({10, 20, 30}), {10, 20, 30}));
    }

    void pitchPastThePoleFlipsYawAndRoll() { QVERIFY(isClose(thereAndBack({100, 0, 0}), {80, 180, 180})); }

    void keepsAnglesBelowThePoleThreshold() { QVERIFY(isClose(thereAndBack({89.9, 30, 10}), {89.9, 30, 10})); }

    void snapsToAPoleThatIsNear()
    {
        QVERIFY(isClose(thereAndBack({89.95, 30, 10}), {90, 30, 10.024991}));
        QVERIFY(isClose(thereAndBack({89.95, 30, 10}, PoleRule::ZeroRoll), {90, 19.975009, 0}));
    }

    void sharesTheTurnAtAPole()
    {
        QVERIFY(isClose(thereAndBack({90, 30, 10}, PoleRule::ZeroRoll), {90, 20, 0}));
        QVERIFY(isClose(thereAndBack({-90, 30, 10}, PoleRule::ZeroRoll), {-90, 40, 0}));
        const Rotator up = thereAndBack({90, 30, 10});
        const Rotator down = thereAndBack({-90, 30, 10});
        QVERIFY(isClose(Rotator{up.pitch, up.yaw - up.roll, 0}, {90, 20, 0}));
        QVERIFY(isClose(Rotator{down.pitch, down.yaw + down.roll, 0}, {-90, 40, 0}));
    }

    void mirrorsTheRotationUnderNegativeScale()
    {
        const Transform product =
            compose(Placement{{10, 5, 0}, {0, 30, 0}}.transform(), Placement{{100, 0, 0}, {}, {-1, 1, 1}}.transform());
        COMPARE_TRANSFORM(product, {90, 5, 0}, {0, -30, 0}, {-1, 1, 1});
    }

    void zeroScaleBesideANegativeOneLosesTheRotation()
    {
        const Transform product = compose(Placement{Vector(0), {0, 30, 0}, {-1, 0, 1}}.transform(), {});
        COMPARE_TRANSFORM(product, Vector(0), {}, {-1, 0, 1});
    }

    void rotatorsSurviveARoundTrip()
    {
        QRandomGenerator random(1);
        for (int i = 0; i < 2000; ++i) {
            const Rotator rotator = randomPlacement(random).rotation;
            QVERIFY(isClose(thereAndBack(rotator), rotator));
            QVERIFY(isClose(toExactRotator(-toQuaternion(rotator)), rotator));
        }
    }

    void exactAnglesLoseNothingBesideAPole()
    {
        QRandomGenerator random(2);
        for (const double pitch : {90.0, -90.0, 89.95, -89.9999999, 90.01}) {
            for (int i = 0; i < 100; ++i) {
                const Quaternion turn = toQuaternion({pitch, random.bounded(360.0), random.bounded(360.0)});
                QVERIFY(isClose(toQuaternion(toExactRotator(turn)), turn, 1e-10));
            }
        }
    }

    void aProductMapsPointsAsItsFactorsDoWhileNothingShears()
    {
        QRandomGenerator random(3);
        for (int i = 0; i < 1000; ++i) {
            const Transform first = randomPlacement(random).transform();
            Transform then = randomPlacement(random).transform();
            then.scale = glm::sign(then.scale) * 2.0;
            if (glm::length(first.scale) < 1 || std::abs(first.scale.x * first.scale.y * first.scale.z) < 0.01)
                continue;
            const Vector point(3, -5, 7);
            QVERIFY(glm::distance(compose(first, then).map(point), then.map(first.map(point))) < kTolerance);
        }
    }
};

PROPSCOPE_SUITE(TransformTest)

} // namespace propscope::test

#include "TransformTest.moc"
