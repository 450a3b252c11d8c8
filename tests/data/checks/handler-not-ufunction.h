#pragma once

UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()
public:
	virtual void HandleTouch(AActor* Self, AActor* Other);
	void HandleTimer();

	UFUNCTION()
	virtual void HandleEnd(AActor* Self);

	UFUNCTION(BlueprintNativeEvent)
	void HandleDamage();
	void HandleDamage_Implementation();
};

UCLASS()
class AStormLamp : public ALamp
{
	GENERATED_BODY()
public:
	void HandleEnd(AActor* Self) override;
	void K2_DestroyActor() override;
	FORCEINLINE void
	HandleClick() {}
};

UCLASS()
class ATimedLamp : public AActor
{
	GENERATED_BODY()

	void Start()
	{
		Progress.BindUFunction(this, FName("HandleProgress"));
		Finished.BindUFunction(this, GET_FUNCTION_NAME_CHECKED(ATimedLamp, HandleFinished));
		Reversed.BindUFunction(Other, TEXT("Start"));
	}
	void HandleProgress(float Value);
	void HandleFinished();
};
