#include "core/link/Linker.h"
#include "tests/core/rules/Answers.h"
#include "tests/support/Suite.h"

namespace propscope::test {

/// Whether the advice leads to a moving picture.
class SequencerAdviceTest : public QObject {
    Q_OBJECT

    static std::string classOf(Text name, Text parent, Text members)
    {
        return concat("UCLASS()\nclass ", name, " : public ", parent, "\n{\nGENERATED_BODY()\npublic:\n", members,
                      "\n};\n");
    }

    static std::string structOf(Text head, Text members)
    {
        return concat("USTRUCT()\nstruct ", head, "\n{\nGENERATED_BODY()\n", members, "\n};\n");
    }

    /// Everything that the explanation says, with the code of its fixes.
    static QString adviceOn(const std::string& header, Text subject, const std::string& code = {})
    {
        const ProjectPtr project = projectOf({{"Test.h", header}, {"Test.cpp", code}});
        const Explanation explanation = explanationOf(*project, subject, Question::Sequencer);
        QString text = toQString(concat(verdictId(explanation.verdict), "\n")) + textOf(explanation.steps);
        for (const Fix& fix : explanation.fixes)
            text += toQString(concat("Fix: ", fix.message.english(), "\n", fix.code));
        for (const Section& section : explanation.sections)
            text += textOf(section.steps);
        return text;
    }

private slots:
    void asksWhetherTheObjectCanBeBound_data()
    {
        QTest::addColumn<QString>("parent");
        QTest::addColumn<QChar>("answer");
        for (const char* parent :
             {"AActor", "UActorComponent", "USceneComponent", "UAnimInstance", "UUserWidget", "UPanelSlot"})
            QTest::newRow(parent) << parent << QChar(u'Y');
        for (const char* parent :
             {"UObject", "UDataAsset", "UGameplayAbility", "UWorldSubsystem", "UCameraModifier", "UCameraShakeBase"})
            QTest::newRow(parent) << parent << QChar(u'N');
        QTest::newRow("unresolved") << "UFromAPlugin" << QChar(u'?');
    }

    void asksWhetherTheObjectCanBeBound()
    {
        QFETCH(const QString, parent);
        QFETCH(const QChar, answer);
        const ProjectPtr project = projectOf(classOf("UThing", parent.toStdString(), "UPROPERTY(Interp) float A;"));
        const Explanation explanation = explanationOf(*project, "UThing::A", Question::Sequencer);
        QCOMPARE(letterOf(sectionOf(explanation, "reach").verdict.value_or(Verdict::Unknown)), answer);
        QCOMPARE(letterOf(explanation.verdict), answer);
        QCOMPARE(judge(Overlay(*project), subjectOf(*project, "UThing::A"), Question::Sequencer), explanation.verdict);
    }

    void forwardsFromTheOwner()
    {
        const QString advice = adviceOn(classOf("UMode", "UObject", "UPROPERTY(EditAnywhere) float Zoom;") +
                                            classOf("ARig", "AActor", "UPROPERTY() UMode* Mode;"),
                                        "UMode::Zoom");
        VERIFY_CONTAINS(advice, "forwarding property on ARig");
        VERIFY_CONTAINS(advice, "if (Mode) { Mode->Zoom = NewValue; }");
        QVERIFY(!advice.contains("Fix:"));
    }

    void forwardsWithCodeThatCompiles()
    {
        const auto adviceWith = [](Text members, Text pointer, const std::string& code = {}) {
            return adviceOn(classOf("UMode", "UObject", members) + classOf("ARig", "AActor", pointer), "UMode::Zoom",
                            code)
                .simplified();
        };
        const Text zoom = "UPROPERTY(EditAnywhere) float Zoom;";
        const Text mode = "UPROPERTY() UMode* Mode;";
        QVERIFY(!adviceWith(zoom, "UPROPERTY() const UMode* Mode;").contains("Mode->"));
        QVERIFY(!adviceWith(zoom, "UPROPERTY() TObjectPtr<const UMode> Mode;").contains("Mode->"));
        VERIFY_CONTAINS(adviceWith(concat("UFUNCTION() void SetZoom(float Z); private: ", zoom), mode),
                        "if (Mode) { Mode->SetZoom(NewValue); }");
        VERIFY_CONTAINS(adviceWith(concat("#if WITH_EDITORONLY_DATA\n", zoom, "\n#endif"), mode),
                        "#if WITH_EDITORONLY_DATA if (Mode)");
        VERIFY_CONTAINS(adviceWith(zoom, mode, "void UMode::PostEditChangeProperty(FEvent& E) { Refit(); }"),
                        "nothing is refreshed: Refit()");
    }

    void leadsFromAStructOutOfReachToItsMembers()
    {
        VERIFY_CONTAINS(adviceOn(structOf("FTuning", "UPROPERTY() float A;") +
                                     classOf("UMode", "UObject", "UPROPERTY() FTuning T;"),
                                 "UMode::T"),
                        "such as T.A");
    }

    void letsAStructsHolderDecide()
    {
        const std::string held = structOf("FTuning", "UPROPERTY(Interp) float A;");
        QVERIFY(adviceOn(held + classOf("ARig", "AActor", "UPROPERTY() FTuning T;"), "FTuning::A").startsWith("yes"));
        QVERIFY(
            adviceOn(held + classOf("UData", "UDataAsset", "UPROPERTY() FTuning T;"), "FTuning::A").startsWith("no"));
        QVERIFY(adviceOn(held + classOf("ARig", "AActor", "UPROPERTY() TMap<int32, FTuning> T;"), "FTuning::A")
                    .startsWith("no"));
        QVERIFY(adviceOn(held + classOf("ARig", "AActor", "UPROPERTY() FTuning T_DEPRECATED;"), "FTuning::A")
                    .startsWith("no"));
        VERIFY_CONTAINS(adviceOn(held, "FTuning::A"), "no class here has a FTuning");
    }

    void drivesAnAnimNodeThroughAPin()
    {
        const std::string header =
            structOf("FTuning", "UPROPERTY(EditAnywhere, BlueprintReadWrite) float Damping;") +
            structOf("FAnimNode_Sway : public FAnimNode_Base", "UPROPERTY(EditAnywhere) FTuning Tuning;");
        for (const Text subject : {"FAnimNode_Sway::Tuning.Damping", "FTuning::Damping"}) {
            VERIFY_CONTAINS(adviceOn(header, subject), "expose Tuning as a pin");
            VERIFY_CONTAINS(adviceOn(header, subject), "PinHiddenByDefault");
        }
    }

    void sendsAComponentToItsOwnTrack()
    {
        const std::string header = classOf("ARig", "AActor", "UPROPERTY(VisibleAnywhere) UPointLightComponent* Lamp;");
        VERIFY_CONTAINS(adviceOn(header, "ARig::Lamp"), "Add the component's track");
        QVERIFY(!adviceOn(header, "ARig::Lamp").contains("Interp"));
        QVERIFY(adviceOn(header, "ARig::Lamp.Intensity").startsWith("yes"));
        const ProjectPtr project = projectOf(header);
        const Subject lamp = subjectOf(*project, "ARig::Lamp");
        QVERIFY(partlyAnswered(Overlay(*project), lamp, judge(Overlay(*project), lamp)).has(Question::Sequencer));
    }

    void knowsTheEnginesOwnTracks()
    {
        VERIFY_CONTAINS(adviceOn({}, "USceneComponent::RelativeLocation.X"), "yes\nThe Transform track");
        VERIFY_CONTAINS(adviceOn({}, "AActor::bHidden"), "SetActorHiddenInGame");
        VERIFY_CONTAINS(adviceOn({}, "ULightComponentBase::Intensity"), "ULightComponent::SetIntensity");
        QVERIFY(!adviceOn({}, "AActor::InitialLifeSpan").contains("Fix:"));
    }

    void doubtsADeprecationOfALaterRelease()
    {
        const ProjectPtr project = projectOf("", {4, 20});
        QCOMPARE(
            explanationOf(*project, "UCineCameraComponent::FilmbackSettings.SensorWidth", Question::Sequencer).verdict,
            Verdict::Unknown);
    }

    void followsTheTextPlugin()
    {
        const ProjectPtr read = projectOf(classOf("ASign", "AActor", "UPROPERTY(Interp) FText A;"));
        const auto verdictWith = [&read](std::vector<std::string> plugins) {
            const ProjectPtr project = linkProject({.version = {5, 5}, .enabledPlugins = std::move(plugins)},
                                                   {read->files().begin(), read->files().end()});
            return explanationOf(*project, "ASign::A", Question::Sequencer).verdict;
        };
        QCOMPARE(verdictWith({"Paper2D"}), Verdict::No);
        QCOMPARE(verdictWith({"MovieSceneTextTrack"}), Verdict::Yes);
    }

    void putsTheClasssOwnRefreshInTheSetter_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("body");
        const QString changed = "void ASky::PostEditChangeProperty(FPropertyChangedEvent& E) { %1 }";
        QTest::newRow("construction")
            << "void ASky::OnConstruction(const FTransform& T) { Super::OnConstruction(T); this->UpdateSun(); }"
            << "Hour = NewValue; UpdateSun(); }";
        QTest::newRow("its own branch")
            << changed.arg("if (N == GET_MEMBER_NAME_CHECKED(ASky, Other)) { Wrong(); } else if (N == "
                           "GET_MEMBER_NAME_CHECKED(ASky, Hour)) Right(Hour); else { Wrong(); } Always();")
            << "Hour = NewValue; Right(Hour); }";
        QTest::newRow("any property") << changed.arg("if (E.Property != nullptr) { Rebuild(); } Modify();")
                                      << "Hour = NewValue; Rebuild(); }";
        QTest::newRow("editor only") << "#if WITH_EDITOR\nvoid ASky::Rebuild() {}\n" + changed.arg("Rebuild();") +
                                            "\n#endif"
                                     << "#if WITH_EDITOR Rebuild(); #endif";
        QTest::newRow("through a pointer")
            << "void ASky::OnConstruction(const FTransform& T) { Sun->SetIntensity(Hour); }"
            << "// Apply the new value here, as OnConstruction does: Sun->SetIntensity(Hour);";
        QTest::newRow("a local") << changed.arg("if (N == TEXT(\"Hour\")) Apply(E);")
                                 << "// Apply the new value here, as";
        const QString construction = "void ASky::OnConstruction(const FTransform& T) { %1 }";
        const QString marked = "// Apply the new value here, as OnConstruction does: ";
        QTest::newRow("an assignment") << construction.arg("Sun->Angle = Hour * 15; Other();")
                                       << marked + "Sun->Angle = Hour * 15;";
        QTest::newRow("a clamp") << construction.arg("Hour = FMath::Min(Hour, 24); Rebuild();")
                                 << "Hour = NewValue; Rebuild(); }";
        QTest::newRow("a loop") << construction.arg("for (int I = 0; I < Hour; ++I) Chime();") << marked + "Chime();";
        QTest::newRow("its condition") << construction.arg("if (Hour > 6) { Rise(); }") << marked + "Rise();";
        QTest::newRow("another condition") << construction.arg("if (Sun) { Rebuild(); }") << marked + "Rebuild();";
        QTest::newRow("a function of the file")
            << "static void Apply(ASky* Sky) {}\n" + construction.arg("Apply(this);") << "// Apply the new value here";
        QTest::newRow("a lambda") << changed.arg("auto Apply = [&] {}; Apply();") << "// Apply the new value here";
        QTest::newRow("the outliner") << changed.arg("SetActorLabel(Hour);") << "// Apply the new value here, unless";
        QTest::newRow("nothing") << "" << "// Apply the new value here, unless";
    }

    void putsTheClasssOwnRefreshInTheSetter()
    {
        QFETCH(const QString, code);
        QFETCH(const QString, body);
        const QString advice = adviceOn(classOf("ASky", "AActor", "UPROPERTY(EditAnywhere)\nfloat Hour;"), "ASky::Hour",
                                        code.toStdString());
        VERIFY_CONTAINS(advice.simplified(), body);
        VERIFY_CONTAINS(advice, "nothing is refreshed");
    }

    void callsTheRepNotifyOfAnAnimatableProperty()
    {
        const QString advice = adviceOn(
            classOf("ASky", "AActor",
                    "UPROPERTY(Interp, ReplicatedUsing = OnRep_Hour)\nfloat Hour;\nUFUNCTION() void OnRep_Hour();"),
            "ASky::Hour");
        VERIFY_CONTAINS(advice, "Fix: To make the change show");
        VERIFY_CONTAINS(advice.simplified(), "Hour = NewValue; OnRep_Hour();");
    }

    void findsTheRefreshOfAHolderAndItsBase()
    {
        const std::string header = structOf("FTuning", "UPROPERTY(EditAnywhere) float A;") +
                                   classOf("ABase", "AActor", "") +
                                   classOf("ARig", "ABase", "UPROPERTY(EditAnywhere)\nFTuning T;");
        const std::string code = "void ABase::PostEditChangeProperty(FPropertyChangedEvent& E) { Refresh(); }";
        VERIFY_CONTAINS(adviceOn(header, "FTuning::A", code),
                        "since playback does not call Refresh(). Select ARig::T.A");
        VERIFY_CONTAINS(adviceOn(header, "ARig::T.A", code), "UFUNCTION SetA, to ARig. It calls Refresh()");
    }

    void followsNoPointerToAStructsHolder()
    {
        QVERIFY(adviceOn(structOf("FTuning", "UPROPERTY(Interp) float A;") +
                             classOf("UData", "UObject", "UPROPERTY() FTuning T;") +
                             classOf("ARig", "AActor", "UPROPERTY() UData* Data;"),
                         "FTuning::A")
                    .startsWith("no"));
    }

    void indentsTheSetterAsTheFileDoes()
    {
        VERIFY_CONTAINS(adviceOn(classOf("ASky", "AActor", "  UPROPERTY(EditAnywhere)\n  float Hour;"), "ASky::Hour"),
                        "\n    Hour = NewValue;");
    }

    void refreshesAUserWidgetThatSynchronizes()
    {
        const Text fill = "UPROPERTY(EditAnywhere)\nfloat Fill;\n";
        VERIFY_CONTAINS(adviceOn(classOf("UBar", "UUserWidget", concat(fill, "void SynchronizeProperties() override;")),
                                 "UBar::Fill"),
                        "It calls SynchronizeProperties()");
        QVERIFY(!adviceOn(classOf("UBar", "UUserWidget", fill), "UBar::Fill").contains("SynchronizeProperties"));
    }

    void givesAPluginsPropertyTheCategoryThatPackagingNeeds()
    {
        const ProjectPtr read = projectOf(classOf("ASky", "AActor", "UPROPERTY()\nfloat Hour;"));
        std::vector<SourceFile> files(read->files().begin(), read->files().end());
        for (SourceFile& file : files)
            file.plugin = "Weather";
        const ProjectPtr plugin = linkProject({.version = {5, 6}}, std::move(files));
        const Explanation explanation = explanationOf(*plugin, "ASky::Hour", Question::Sequencer);
        QCOMPARE(explanation.fixes.size(), 2U);
        for (const Fix& fix : explanation.fixes)
            VERIFY_CONTAINS(toQString(fix.code), "Category");
        QVERIFY(!explanationOf(*read, "ASky::Hour", Question::Sequencer).fixes.at(0).code.contains("Category"));
    }

    void keepsTheBuildWhole()
    {
        const std::string tuning = structOf("FTuning", "UPROPERTY(EditAnywhere) float A;");
        VERIFY_CONTAINS(adviceOn(tuning + classOf("ARig", "AActor", "UPROPERTY() FTuning T;"), "FTuning::A"),
                        "add BlueprintType to FTuning");
        QVERIFY(!adviceOn(tuning, "FTuning::A").contains("Fix:"));
        QVERIFY(
            !adviceOn(classOf("ARig", "AActor", "UPROPERTY(EditAnywhere) float A[2];"), "ARig::A").contains("Fix:"));
    }

    void offersNoTrackThatWouldDoNothing_data()
    {
        QTest::addColumn<QString>("members");
        QTest::newRow("no asset") << "UPROPERTY(Transient) UMaterialInstanceDynamic* A;";
        QTest::newRow("instanced") << "UPROPERTY(EditAnywhere, Instanced) UObject* A;";
        QTest::newRow("another's setter") << "UPROPERTY() float A; UFUNCTION() void SetA(FName Row);";
    }

    void offersNoTrackThatWouldDoNothing()
    {
        QFETCH(const QString, members);
        QVERIFY(!adviceOn(classOf("ARig", "AActor", members.toStdString()), "ARig::A").contains("Fix:"));
    }
};

PROPSCOPE_SUITE(SequencerAdviceTest)

} // namespace propscope::test

#include "SequencerAdviceTest.moc"
