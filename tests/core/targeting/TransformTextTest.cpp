#include "core/base/QtText.h"
#include "core/targeting/text/Numbers.h"
#include "core/targeting/text/TransformParser.h"
#include "tests/core/targeting/Closeness.h"
#include "tests/support/Suite.h"
#include "tests/support/TestData.h"

#include <QLocale>
#include <QRegularExpression>

namespace propscope::test {

using namespace targeting;

class TransformTextTest : public QObject {
    Q_OBJECT

    static QString summaryOf(const Result<Placement>& result)
    {
        if (!result)
            return result.error().translated();
        return toQString(concat(writeVector(result->location, 3), "|", writeRotator(result->rotation, 3), "|",
                                writeVector(result->scale, 3)))
            .remove(QRegularExpression("[A-Z]="));
    }

private slots:
    void reads_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const QString all = "1 2 3|10 20 30|4 5 6";
        QTest::newRow("details vector") << " (X=1,Y=2,Z=3)\r\n" << "1 2 3|0 0 0|1 1 1";
        QTest::newRow("details rotation") << "(Pitch=10,Yaw=20,Roll=30)" << "0 0 0|10 20 30|1 1 1";
        QTest::newRow("vector") << "X=1.000 Y=-2e1 Z=+.5" << "1 -20 0.5|0 0 0|1 1 1";
        QTest::newRow("rotator") << "P=10 Y=20 R=30" << "0 0 0|10 20 30|1 1 1";
        QTest::newRow("bars") << "1,2,3|10,20,30|4,5,6" << all;
        QTest::newRow("Blueprint") << "Translation: X=1 Y=2 Z=3 Rotation: P=10 Y=20 R=30 Scale: X=4 Y=5 Z=6" << all;
        QTest::newRow("older Blueprint") << "Translation: X=1 Y=2 Z=3 Rotation: P=10 Y=20 R=30 Scale X=4 Y=5 Z=6"
                                         << all;
        QTest::newRow("readable") << "Rotation: Pitch 10 Yaw 20 Roll 30\r\nTranslation: 1 2 3\r\nScale3D: 4 5 6\r\n"
                                  << all;
        QTest::newRow("tagged")
            << "{\"Tagged\":[[\"RelativeLocation\",\"(X=1,Y=2,Z=3)\"],[\"Mobility\",\"Movable\"],[\"RelativeRotation\","
               "\"(Pitch=10,Yaw=20,Roll=30)\"],[\"RelativeScale3D\",\"(X=4,Y=5,Z=6)\"]]}"
            << all;
        QTest::newRow("export subset") << "(Rotation=(Z=1,W=0),Scale3D=(X=2))" << "0 0 0|0 180 0|2 1 1";
        QTest::newRow("long quaternion") << "(Rotation=(X=0,Y=0,Z=3,W=3))" << "0 0 0|0 90 0|1 1 1";
        QTest::newRow("all defaults") << "()" << "0 0 0|0 0 0|1 1 1";
        QTest::newRow("struct") << "(LiteralTransform=(Translation=(Z=5)),SourceActor=None)" << "0 0 5|0 0 0|1 1 1";
    }

    void reads()
    {
        QFETCH(const QString, text);
        QTEST(summaryOf(parseTransform(text.toStdString(), "Aim")), "expected");
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("start");
        QTest::newRow("prose") << "up a bit please" << "Aim: \"up a bit please\" is not a transform";
        QTest::newRow("three words") << "up a bit" << "Aim: \"up a bit\" is not a transform";
        QTest::newRow("empty") << "" << "Aim: \"\" is not a transform";
        QTest::newRow("cut off") << "(X=1,Y=2" << "Aim: ";
        QTest::newRow("cut off without brackets") << "X=1 Y=2" << "Aim: ";
        QTest::newRow("decimal commas") << "(X=1,5,Y=2,5,Z=3,5)" << "Aim";
        QTest::newRow("two bars short") << "1,2,3|4,5,6" << "Aim";
        QTest::newRow("NaN") << "X=nan Y=0 Z=0" << "Aim.X: NaN";
        QTest::newRow("infinity") << "0,0,0|0,1e999,0|1,1,1" << "Aim.Rotation.Yaw: NaN and infinity";
        QTest::newRow("huge") << "(Z=1e200)" << "Aim.Z: the number is too large";
        QTest::newRow("zero quaternion") << "(Rotation=(W=0))" << "Aim.Rotation: a zero quaternion";
        QTest::newRow("unknown member") << "(Translation=(X=1),Skew=(X=1))" << "Aim has no member \"Skew\"";
        QTest::newRow("repeated") << "(Scale3D=(X=1),Scale3D=(X=2))" << "Aim has Scale3D twice";
        QTest::newRow("unknown type") << "(LocationType=Sideways)" << "Aim: LocationType: \"Sideways\"";
        QTest::newRow("deep") << QString("(LiteralTransform=").repeated(5000) + QString(5000, ')') << "Aim: ";
    }

    void refuses()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, start);
        const QString outcome = summaryOf(parseTransform(text.toStdString(), "Aim"));
        QVERIFY2(outcome.startsWith(start), qPrintable(outcome));
    }

    void aLoneVectorGoesToTheRowThatItIsPastedOn()
    {
        const Placement base{{7, 8, 9}};
        QCOMPARE(summaryOf(parseTransform("(X=2)", "Aim", base, Row::Scale)), "7 8 9|0 0 0|2 1 1");
        QCOMPARE(summaryOf(parseTransform("(X=1,Y=2,Z=3)", "Aim", base, Row::Rotation)), "7 8 9|2 3 1|1 1 1");
        QCOMPARE(summaryOf(parseTransform("(Yaw=5)", "Aim", base, Row::Scale)), "7 8 9|0 5 0|1 1 1");
    }

    void readsAndWritesTheWholeStruct()
    {
        const Scene scene = parseStruct(viewOf(readBytes(dataPath("targeting/struct.txt"))),
                                        {.sourceActor = Placement{{1, 2, 3}}, .sourceComponent = Component()})
                                .value();
        QVERIFY(scene.locationType == LocationType::Actor && !scene.sourceComponent);
        COMPARE_TRANSFORM(scene.literalTransform.transform(), {0, 0, 500}, {0, 90, 0}, {2, 1, 1});
        COMPARE_TRANSFORM(scene.sourceActor.value().transform(), {1, 2, 3});
        QCOMPARE(scene.sourceSocketName, "Lamp, left");
        QCOMPARE(scene.sourceAbility, "GA_Fire_C");

        const Scene odd{.locationType = LocationType::Socket, .sourceSocketName = "a\"),\\b"};
        const Scene again = parseStruct(writeStruct(odd)).value();
        QVERIFY(again.locationType == odd.locationType && again.sourceSocketName == odd.sourceSocketName);
    }

    void everyFormSurvivesARoundTrip()
    {
        QRandomGenerator random(4);
        for (int i = 0; i < 100; ++i) {
            const Placement placement = randomPlacement(random);
            for (const TextForm form : kTextForms) {
                if (form == TextForm::Cpp)
                    continue;
                // Only what the form holds is blanked, so it must all come back from the text.
                Placement base = placement;
                const bool scale = form == TextForm::DetailsScale;
                if (form == TextForm::DetailsLocation || form == TextForm::VectorToString || scale)
                    (scale ? base.scale : base.location) = Vector(0);
                else if (form == TextForm::DetailsRotation || form == TextForm::RotatorToString)
                    base.rotation = {};
                else
                    base = {};
                const std::string text = writeTransform(placement, form);
                const auto read = parseTransform(text, "Aim", base, scale ? Row::Scale : Row::Location);
                QVERIFY2(read && isClose(read->transform(), placement, 1e-3), text.c_str());
            }
        }
    }

    void writesAsTheEngineDoes()
    {
        const Placement placement{{1.5, -0.0, 3}, {10, 20, 30}};
        QCOMPARE(writeTransform(placement, TextForm::DetailsLocation), "(X=1.500000,Y=0.000000,Z=3.000000)");
        QCOMPARE(writeTransform(placement, TextForm::VectorToString), "X=1.500 Y=0.000 Z=3.000");
        QCOMPARE(writeTransform(placement, TextForm::Cpp),
                 "FTransform(FRotator(10, 20, 30), FVector(1.5, 0, 3), FVector(1, 1, 1))");
    }

    void typedCommasAreDecimalUnlessTheyCouldGroup()
    {
        const QLocale german(QLocale::German);
        const QLocale english(QLocale::English);
        QCOMPARE(parseTypedNumber("-1,250", "X", german).value(), -1.25);
        QCOMPARE(parseTypedNumber("1.250", "X", german).value(), 1.25);
        QCOMPARE(parseTypedNumber("1,5", "X", english).value(), 1.5);
        QCOMPARE(parseTypedNumber("１２．５", "X", english).value(), 12.5);
        QVERIFY(!parseTypedNumber("1,250", "X", english));
        QVERIFY(!parseTypedNumber("1.234,5", "X", german));
    }
};

PROPSCOPE_SUITE(TransformTextTest)

} // namespace propscope::test

#include "TransformTextTest.moc"
