package shop;

import java.beans.PropertyChangeSupport;

public class Account {
    final PropertyChangeSupport changes = new PropertyChangeSupport(this);
    private int balance;

    public void set(int amount) {
        balance = amount;
        changes.firePropertyChange("balance", null, balance);
    }

    public void close() {
        balance = 0;
        changes.firePropertyChange("balance", null, balance);
    }

    public void restore(int saved) {
        balance = saved;
    }
}
