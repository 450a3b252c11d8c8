UCLASS()
class ALamp : public AActor
{
    GENERATED_BODY()
public:
    UPROPERTY(EditAnywhere, Interp, Category="Night Light", meta=(ClampMin="0.5")) float Glow;
    UPROPERTY(Transient) TArray<float> History;
    UPROPERTY(VisibleAnywhere, ReplicatedUsing=OnRep_Shining) uint8 bLit : 1;
    UPROPERTY() FFloatRange Range;
    UPROPERTY() int32 Old_DEPRECATED;
    UPROPERTY() FName 明るさ;
    bool bPlain;

    UFUNCTION() void OnRep_Shining();
    UFUNCTION(BlueprintCallable, DisplayName="Put Out") void Extinguish();
};

UCLASS()
class ATorch : public ALamp
{
    GENERATED_BODY()
    UPROPERTY() FVector Reach;
};

USTRUCT()
struct FWick
{
    GENERATED_BODY()
    UPROPERTY(meta=(DisplayName="Burn Rate by Wax")) int32 Speed;
    UPROPERTY() int32 Max_SootLevel;
};

USTRUCT()
struct FCandle
{
    GENERATED_BODY()
    UPROPERTY() TArray<FWick> Wicks;
    UPROPERTY(SkipSerialization) int32 Drips;
};

UCLASS()
class UHolder : public UObject
{
    GENERATED_BODY()
    UPROPERTY() FCandle Middle;
};

UCLASS(meta=(DisplayName="Street Lantern"))
class ABeacon : public AActor
{
    GENERATED_BODY()
};
