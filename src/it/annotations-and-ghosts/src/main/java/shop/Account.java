package shop;

import jakarta.validation.constraints.NotNull;
import java.beans.PropertyChangeSupport;

public class Account {
    final PropertyChangeSupport changes = new PropertyChangeSupport(this);
    @NotNull String owner;
    @NotNull String currency;
    private int balance;

    public void deposit(int amount) {
        int old = balance;
        balance += amount; // expect: arithmetic caught [+= -> -=]
        changes.firePropertyChange("balance", old, balance);
    }

    public void withdraw(int amount) {
        int old = balance;
        balance -= amount;
        changes.firePropertyChange("balance", old, balance);
    }

    public void restore(int saved) {
        balance = saved;
    }

    public void charge(int fee) {
        balance -= fee;
    }

    public void close() {
        balance = 0;
    }
}
