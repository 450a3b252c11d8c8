#include "tests/support/Suite.h"
#include "tests/support/TestProject.h"

namespace propscope::test {

class SubjectTest : public QObject {
    Q_OBJECT

    const ProjectPtr m_project = projectOf(R"(
        USTRUCT() struct FStop { GENERATED_BODY() UPROPERTY() float Wait; };
        UCLASS() class ABuoy : public AActor { GENERATED_BODY()
            UPROPERTY() UPointLightComponent* Lamp; UPROPERTY() UTexture* Flag; UPROPERTY() TArray<FStop> Stops; };)");

private slots:
    void goesThroughAComponent()
    {
        const Subject subject = subjectOf(*m_project, "ABuoy::Lamp.LightColor.R");
        QCOMPARE(subject.object->name(), "UPointLightComponent");
        QCOMPARE(subject.outermostObject().name(), "ABuoy");
        QCOMPARE(subject.pathName(), "LightColor.R");
        QCOMPARE(subject.name(), "ABuoy::Lamp.LightColor.R");
    }

    void unfoldsOneComponentDeep()
    {
        QVERIFY(subjectOf(*m_project, "ABuoy::Lamp").unfolds());
        QVERIFY(subjectOf(*m_project, "ABuoy::Lamp").members().empty());
        QVERIFY(!subjectOf(*m_project, "ABuoy::Lamp.AttachParent").unfolds());
    }

    void followsNoOtherPointer() { QVERIFY(!findSubject(*m_project, "ABuoy::Flag.LODBias")); }

    void takesAnIndexOnArraysAlone()
    {
        QCOMPARE(subjectOf(*m_project, "ABuoy::Stops[2].Wait").name(), "ABuoy::Stops.Wait");
        QVERIFY(findSubject(*m_project, "ABuoy::Lamp[0]").error().english().contains("takes no index"));
    }
};

PROPSCOPE_SUITE(SubjectTest)

} // namespace propscope::test

#include "SubjectTest.moc"
