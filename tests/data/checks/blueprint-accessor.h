#pragma once

UCLASS()
class ULamp : public UObject
{
	GENERATED_BODY()
public:
	UPROPERTY(BlueprintGetter = GetGlow)
	float Glow;
	UFUNCTION(BlueprintCallable)
	float GetGlow();
	UPROPERTY(BlueprintSetter = SetHeat)
	float Heat;
	UFUNCTION(BlueprintSetter)
	void SetHeat(int32 Value);
	UPROPERTY(BlueprintGetter = GetSoot)
	float Soot;

	// Near misses.
	UPROPERTY(BlueprintGetter = GetKeeper, BlueprintSetter = SetKeeper)
	TObjectPtr<AActor> Keeper;
	UFUNCTION(BlueprintCallable)
	AActor* GetKeeper() const;
	UFUNCTION(BlueprintSetter)
	void SetKeeper(AActor* Value);
};
